package org.preceptor.inference.higata;

import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.MultiHeadAttention;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** A block in which queries attend to each other, then to the video, then to the instruction. */
final class DualCrossAttention {
  private final LayerNorm selfNorm;
  private final MultiHeadAttention self;
  private final LayerNorm videoNorm;
  private final MultiHeadAttention video;
  private final LayerNorm textNorm;
  private final MultiHeadAttention text;
  private final LayerNorm mlpNorm;
  private final Mlp mlp;
  private final Dropout dropout;

  DualCrossAttention(Parameters parameters, int width, Adapter.Config config) {
    this.selfNorm = new LayerNorm(parameters.at("self_norm"), width);
    this.self = new MultiHeadAttention(parameters.at("self"), width, config.heads());
    this.videoNorm = new LayerNorm(parameters.at("video_norm"), width);
    this.video = new MultiHeadAttention(parameters.at("video"), width, config.heads());
    this.textNorm = new LayerNorm(parameters.at("text_norm"), width);
    this.text = new MultiHeadAttention(parameters.at("text"), width, config.heads());
    this.mlpNorm = new LayerNorm(parameters.at("mlp_norm"), width);
    this.mlp = new Mlp(parameters.at("mlp"), width, 2 * width, width);
    this.dropout = new Dropout(config.dropout());
  }

  /** All but {@code padding} are [batch, length, width]. */
  Tensor apply(Tensor queries, Tensor visual, Tensor padding, Tensor instruction) {
    Tensor q = queries.plus(dropout.apply(self.apply(selfNorm.apply(queries))));
    q = q.plus(dropout.apply(video.apply(videoNorm.apply(q), visual, padding)));
    q = q.plus(dropout.apply(text.apply(textNorm.apply(q), instruction)));
    return q.plus(dropout.apply(mlp.apply(mlpNorm.apply(q))));
  }
}
