package org.preceptor.inference.httnet;

import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** Cosine similarity between projected queries and descriptions, over a learned temperature. */
final class Similarity {
  private final Linear projection;
  private final Tensor logScale;

  Similarity(Parameters parameters, int queryWidth, int width) {
    this.projection = new Linear(parameters.at("projection"), queryWidth, width);
    this.logScale = parameters.weight("log_scale", Init.constant(Math.log(8)), 1);
  }

  /** From [T, query width] and [descriptions, d] to logits of [T, descriptions]. */
  Tensor apply(Tensor queries, Tensor descriptions) {
    Tensor cosines =
        projection.apply(queries).normalised().matmul(descriptions.normalised().transpose(0, 1));
    return cosines.times(logScale.exp());
  }
}
