package org.preceptor.inference.nn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes linear layers that keep a byte for each weight. Writing a token reads every weight once, so
 * its speed is that of the memory. No gradient flows through them.
 *
 * <p>Libtorch's int8 matrix products round their inputs as well, which costs a small language model
 * several per cent of perplexity. Its embedding bags do not: they add up rows of bytes, each with a
 * scale of its own, weighted by 32-bit floats. So a row here holds what one input gives to a block
 * of outputs, and a bag adds up a block's rows.
 */
public final class Int8Layers implements CompactLayers {
  /** As many sums as AVX2 keeps in its registers. Twice as many cost 3 % of perplexity. */
  private static final int BLOCK = 64;

  /** Bounds the scratch memory, since a vocabulary's matrix can take gigabytes. */
  private static final int OUTPUTS_AT_ONCE = 4 * BLOCK;

  /** For more tokens than this, unpacking the weights and multiplying by them is quicker. */
  private static final int FEW_TOKENS = 16;

  private final Parameters keeper;
  private final Map<List<Integer>, Bags> bagsBySize = new HashMap<>();
  private int made;

  /** What tells the kernel which rows make each sum. Layers of one size share it. */
  private record Bags(Tensor rows, Tensor starts) {}

  private record Packed(Tensor table, Bags bags, Tensor scales, Tensor bias) implements Layer {
    @Override
    public Tensor apply(Tensor input) {
      return input.array().size() > (long) FEW_TOKENS * input.size(-1)
          ? Operators.call("int8_linear_of_many", input, table, scales, bias)
          : Operators.call("int8_linear", input, table, bags.rows(), bags.starts(), scales, bias);
    }
  }

  /** The {@code keeper} frees what the layers hold. */
  public Int8Layers(Parameters keeper) {
    this.keeper = keeper;
  }

  /** Whether the device in use has the kernel. */
  public static boolean areAvailable() {
    return Torch.isOnCpu();
  }

  @Override
  public Layer of(Tensor weight, Tensor bias) {
    try (Scope scope = Scope.open()) {
      List<Tensor> tables = new ArrayList<>();
      List<Tensor> scales = new ArrayList<>();
      for (int first = 0; first < weight.size(0); first += OUTPUTS_AT_ONCE) {
        Tensor part = weight.slice(0, first, first + OUTPUTS_AT_ONCE);
        Tensor scale = Operators.call("int8_scales", part);
        scales.add(scale);
        tables.add(Operators.call("int8_table", part, scale, Operators.number(BLOCK)));
      }
      Tensor table = keep(Tensors.concat(0, tables));
      return new Packed(
          table,
          bagsBySize.computeIfAbsent(
              List.of(table.size(0), weight.size(1)), size -> bags(size.get(0), size.get(1))),
          keep(Tensors.concat(0, scales)),
          keep(bias.copy()));
    }
  }

  private Bags bags(int rows, int inputs) {
    return new Bags(keep(everyNth(1, rows)), keep(everyNth(inputs, rows)));
  }

  private static Tensor everyNth(int step, int end) {
    return Operators.call("every_nth", Tensors.indices(new int[] {end, step}));
  }

  private Tensor keep(Tensor tensor) {
    return keeper.keep(Integer.toString(made++), tensor);
  }
}
