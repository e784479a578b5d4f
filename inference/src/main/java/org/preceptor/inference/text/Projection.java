package org.preceptor.inference.text;

import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** A linear layer of a decoder block, with what {@link Lora} must know to stand beside it. */
record Projection(String name, int inputs, int outputs, Layer layer) implements Layer {
  static Projection of(Parameters block, String name, int inputs, int outputs, boolean biased) {
    return new Projection(
        name,
        inputs,
        outputs,
        biased
            ? new Linear(block.at(name), inputs, outputs)
            : Linear.withoutBias(block.at(name), inputs, outputs));
  }

  @Override
  public Tensor apply(Tensor input) {
    return layer.apply(input);
  }
}
