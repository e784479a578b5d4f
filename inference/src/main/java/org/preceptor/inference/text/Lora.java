package org.preceptor.inference.text;

import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;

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
    Parameters own = parameters.at(base.name());
    Layer drop = new Dropout(dropout);
    Layer down = Linear.withoutBias(own.at("lora_A"), base.inputs(), rank);
    Layer up = Linear.of(own.weight("lora_B.weight", Init.ZEROS, base.outputs(), rank));
    return new Projection(
        base.name(),
        base.inputs(),
        base.outputs(),
        input ->
            base.apply(input).plus(up.apply(down.apply(drop.apply(input)).times(alpha / rank))));
  }
}
