package org.preceptor.inference.text;

import org.preceptor.inference.nn.CompactLayers;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** A linear layer of a decoder block, with what {@link Lora} must know to stand beside it. */
record Projection(String name, int inputs, int outputs, Layer layer) implements Layer {
  /** Makes the projections of one block. */
  interface Maker {
    Projection make(String name, int inputs, int outputs, boolean biased);
  }

  /** Holds weights as they are. */
  static Maker exact(Parameters block) {
    return (name, inputs, outputs, biased) ->
        new Projection(
            name,
            inputs,
            outputs,
            biased
                ? new Linear(block.at(name), inputs, outputs)
                : Linear.withoutBias(block.at(name), inputs, outputs));
  }

  /** Holds rounded weights. LoRA is added first, since rounding would wipe it out afterwards. */
  static Maker compact(Parameters block, Lora lora, CompactLayers layers) {
    return (name, inputs, outputs, biased) -> {
      try (Scope scope = Scope.open()) {
        Parameters own = block.at(name);
        Tensor weight =
            own.read("weight", outputs, inputs).plus(lora.change(name, inputs, outputs));
        Tensor bias = biased ? own.read("bias", outputs) : Tensors.full(0);
        return new Projection(name, inputs, outputs, layers.of(weight, bias));
      }
    };
  }

  @Override
  public Tensor apply(Tensor input) {
    return layer.apply(input);
  }
}
