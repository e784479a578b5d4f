package org.preceptor.inference.text;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/**
 * Low-rank adaptation (Hu et al., 2022): a small trainable detour beside a frozen linear layer. It
 * starts at zero, so the layer is unchanged until the detour is trained.
 *
 * @param parameters where the detours' weights go, apart from those of the model that they adapt
 */
public record Lora(Parameters parameters, int rank, double alpha, double dropout) {
  Lora at(String name) {
    return new Lora(parameters.at(name), rank, alpha, dropout);
  }

  Projection beside(Projection base) {
    Projection detours =
        Projection.of(base.inputs(), base.parts(), part -> detour(base.inputs(), part));
    return new Projection(
        base.inputs(),
        base.parts(),
        input -> {
          List<Tensor> outputs = base.apply(input);
          List<Tensor> changes = detours.apply(input);
          return IntStream.range(0, outputs.size())
              .mapToObj(part -> outputs.get(part).plus(changes.get(part)))
              .toList();
        });
  }

  private Layer detour(int inputs, Projection.Part part) {
    Layer drop = new Dropout(dropout);
    Layer down = Linear.of(down(part.name(), inputs));
    Layer up = Linear.of(up(part.name(), part.outputs()));
    return input -> up.apply(down.apply(drop.apply(input)).times(alpha / rank));
  }

  /** What a trained detour adds to its layer's weight, as [outputs, inputs]. */
  Tensor change(String name, int inputs, int outputs) {
    Tensor down = down(name, inputs).times(alpha / rank);
    return up(name, outputs).matmul(down);
  }

  private Tensor down(String name, int inputs) {
    return parameters.at(name).weight("lora_A.weight", Init.FAN_IN, rank, inputs);
  }

  private Tensor up(String name, int outputs) {
    return parameters.at(name).weight("lora_B.weight", Init.ZEROS, outputs, rank);
  }
}
