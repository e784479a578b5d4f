package org.preceptor.inference.nn;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A model's named weights. Layers ask for theirs as they are built, and get either fresh ones or
 * those of a file, so the same constructor makes a model and loads one. A view made by {@link #at}
 * sees only the names under its prefix. Closing the root frees them all.
 */
public final class Parameters implements AutoCloseable {
  /** Where stored weights come from. */
  public interface Source {
    /** The tensor stored under a name, refused if it is missing or has another shape. */
    Tensor read(String name, int[] shape);
  }

  private record Entry(Tensor tensor, boolean trainable) {}

  private final Map<String, Entry> entries;
  private final Optional<Source> source;
  private final String prefix;

  private Parameters(Map<String, Entry> entries, Optional<Source> source, String prefix) {
    this.entries = entries;
    this.source = source;
    this.prefix = prefix;
  }

  /** Weights that start from their initial values. */
  public static Parameters fresh() {
    return new Parameters(new LinkedHashMap<>(), Optional.empty(), "");
  }

  /** Weights that are read from a source, which must stay open while layers are being built. */
  public static Parameters from(Source source) {
    return new Parameters(new LinkedHashMap<>(), Optional.of(source), "");
  }

  /** The names under {@code name} and a dot. */
  public Parameters at(String name) {
    return new Parameters(entries, source, prefix + name + ".");
  }

  /** The names under the {@code index}th of a list of layers. */
  public Parameters at(String name, int index) {
    return at(name + "." + index);
  }

  /** Declares a weight that training changes. */
  public Tensor weight(String name, Init init, int... shape) {
    return declare(name, init, shape, true);
  }

  /** Declares values that are saved with the model but that no optimiser changes. */
  public Tensor constant(String name, Init init, int... shape) {
    return declare(name, init, shape, false);
  }

  /** Reads stored values without keeping them, for a layer that keeps something made of them. */
  public Tensor read(String name, int... shape) {
    return source.orElseThrow().read(prefix + name, shape);
  }

  /** Takes over a tensor that was made of stored values. */
  public Tensor keep(String name, Tensor made) {
    return add(name, made, false);
  }

  /** Every tensor in this view, by its full name, in the order of declaration. */
  public Map<String, Tensor> all() {
    return matching(entry -> true);
  }

  /** The weights in this view that training changes, by their full names. */
  public Map<String, Tensor> trainable() {
    return matching(Entry::trainable);
  }

  /** Replaces this view's values with a source's, which names them without the view's prefix. */
  public void overwriteFrom(Source other) {
    all()
        .forEach(
            (name, tensor) -> {
              try (Scope scope = Scope.open()) {
                tensor.overwrite(other.read(name.substring(prefix.length()), tensor.shape()));
              }
            });
  }

  private Map<String, Tensor> matching(Predicate<Entry> wanted) {
    Map<String, Tensor> found = new LinkedHashMap<>();
    entries.forEach(
        (name, entry) -> {
          if (name.startsWith(prefix) && wanted.test(entry)) {
            found.put(name, entry.tensor());
          }
        });
    return found;
  }

  private Tensor declare(String name, Init init, int[] shape, boolean trainable) {
    return add(name, source.isPresent() ? read(name, shape) : init.make(shape), trainable);
  }

  private Tensor add(String name, Tensor tensor, boolean trainable) {
    if (entries.containsKey(prefix + name)) {
      throw new IllegalArgumentException("Two weights are named " + prefix + name);
    }
    entries.put(prefix + name, new Entry(tensor.retain(), trainable));
    return tensor;
  }

  @Override
  public void close() {
    all()
        .forEach(
            (name, tensor) -> {
              entries.remove(name);
              tensor.free();
            });
  }
}
