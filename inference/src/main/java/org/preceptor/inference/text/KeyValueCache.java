package org.preceptor.inference.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * The keys and values of the tokens that a decoder has read, so that each new token costs one
 * token's work. It outlives the scopes of single steps, until it is closed.
 */
public final class KeyValueCache implements AutoCloseable {
  private static final int LENGTH_AXIS = 2;

  /** Both are [batch, key heads, length, head width]. */
  public record Entries(Tensor keys, Tensor values) {}

  private final Map<Integer, History> layers = new HashMap<>();

  /** How many tokens it holds. */
  public int length() {
    Entries first = layer(0).entries;
    return first == null ? 0 : first.keys().size(LENGTH_AXIS);
  }

  public History layer(int index) {
    return layers.computeIfAbsent(index, unused -> new History());
  }

  /** Keeps the sequences at these places in the batch, in this order and with repeats. */
  void keep(int[] rows) {
    layers.values().forEach(history -> history.keep(rows));
  }

  @Override
  public void close() {
    layers.values().forEach(History::clear);
  }

  /** What one layer has seen. */
  public static final class History {
    private @Nullable Entries entries;

    /** Takes over new keys and values, and returns all so far. */
    public Entries append(Tensor keys, Tensor values) {
      Entries longer =
          entries == null
              ? new Entries(keys.retain(), values.retain())
              : new Entries(
                  Tensors.concat(LENGTH_AXIS, entries.keys(), keys).retain(),
                  Tensors.concat(LENGTH_AXIS, entries.values(), values).retain());
      clear();
      entries = longer;
      return longer;
    }

    private void keep(int[] rows) {
      Entries all = Objects.requireNonNull(entries);
      Tensor keys = all.keys().select(0, rows);
      Tensor values = all.values().select(0, rows);
      clear();
      append(keys, values);
    }

    private void clear() {
      if (entries != null) {
        entries.keys().free();
        entries.values().free();
        entries = null;
      }
    }
  }
}
