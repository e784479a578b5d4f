package org.preceptor.inference.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.preceptor.inference.nn.CompactLayers;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * The linear layers of a decoder block that read one input, with what {@link Lora} must know to
 * stand beside them.
 *
 * @param map from the input to each part's output
 */
record Projection(int inputs, List<Part> parts, Function<Tensor, List<Tensor>> map) {
  /** One of the layers, by the name of its weights. */
  record Part(String name, int outputs) {}

  /** Makes the projections of one block. */
  interface Maker {
    Projection make(int inputs, boolean biased, Part... parts);
  }

  /** Holds weights as they are. */
  static Maker exact(Parameters block) {
    return (inputs, biased, parts) ->
        of(
            inputs,
            List.of(parts),
            part ->
                biased
                    ? new Linear(block.at(part.name), inputs, part.outputs)
                    : Linear.withoutBias(block.at(part.name), inputs, part.outputs));
  }

  /**
   * Holds rounded weights. LoRA is added first, since rounding would wipe it out afterwards. The
   * parts become one layer: for a single token, calling a layer costs about as much as its sums.
   */
  static Maker compact(Parameters block, Lora lora, CompactLayers layers) {
    return (inputs, biased, parts) -> {
      try (Scope scope = Scope.open()) {
        List<Tensor> weights = new ArrayList<>();
        List<Tensor> biases = new ArrayList<>();
        for (Part part : parts) {
          Parameters own = block.at(part.name);
          weights.add(
              Scope.tidy(
                  () ->
                      own.read("weight", part.outputs, inputs)
                          .plus(lora.change(part.name, inputs, part.outputs))));
          biases.add(biased ? own.read("bias", part.outputs) : Tensors.full(0, part.outputs));
        }
        Layer joined = layers.of(Tensors.concat(0, weights), Tensors.concat(0, biases));
        return new Projection(inputs, List.of(parts), input -> split(joined.apply(input), parts));
      }
    };
  }

  /** With a layer of its own for each part. */
  static Projection of(int inputs, List<Part> parts, Function<Part, Layer> layer) {
    List<Layer> layers = parts.stream().map(layer).toList();
    return new Projection(
        inputs, parts, input -> layers.stream().map(each -> each.apply(input)).toList());
  }

  /** From [batch, length, inputs]. */
  List<Tensor> apply(Tensor input) {
    return map.apply(input);
  }

  private static List<Tensor> split(Tensor joined, Part... parts) {
    if (parts.length == 1) {
      return List.of(joined);
    }
    List<Tensor> outputs = new ArrayList<>();
    int first = 0;
    for (Part part : parts) {
      outputs.add(joined.slice(2, first, first + part.outputs));
      first += part.outputs;
    }
    return outputs;
  }
}
