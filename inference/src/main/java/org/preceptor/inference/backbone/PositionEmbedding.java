package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Puts a class token before [batch, length, width], and adds each token's position. */
final class PositionEmbedding implements Layer {
  private final Tensor classToken;
  private final Tensor positions;

  PositionEmbedding(Parameters parameters, int length, int width) {
    this(
        parameters.weight("cls_token", Init.normal(0.02), 1, 1, width),
        parameters.weight("position_embeddings", Init.normal(0.2), 1, 1 + length, width));
  }

  PositionEmbedding(Tensor classToken, Tensor positions) {
    this.classToken = classToken;
    this.positions = positions;
  }

  @Override
  public Tensor apply(Tensor tokens) {
    Tensor first = classToken.expand(tokens.size(0), 1, tokens.size(2));
    return Tensors.concat(1, first, tokens).plus(positions);
  }
}
