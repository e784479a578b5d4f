package org.preceptor.inference.higata;

import java.nio.FloatBuffer;
import java.util.List;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Tells the decoder the scores, as one token each, so that its text agrees with the scores shown
 * beside it. This is not in the paper. A token is a smooth function of its score, so a handful of
 * cases teach the whole scale.
 */
final class ScoreTokens {
  /** The terms of that function: one, the score, its square, and whether it is unknown. */
  private static final int TERMS = 4;

  private final Tensor directions;

  ScoreTokens(Parameters parameters, int scores, int width) {
    this.directions = parameters.weight("directions", Init.normal(0.1), scores, TERMS, width);
  }

  /** From rows of a {@link ScoreVector} to [rows, scores, width]. */
  Tensor apply(List<float[]> rows) {
    int scores = directions.size(0);
    FloatBuffer terms = FloatBuffer.allocate(rows.size() * scores * TERMS);
    for (float[] row : rows) {
      for (float score : row) {
        terms.put(
            Float.isNaN(score)
                ? new float[] {1, 0, 0, 1}
                : new float[] {1, score, score * score, 0});
      }
    }
    return Tensors.of(terms.array(), rows.size(), scores, 1, TERMS)
        .matmul(directions)
        .reshape(rows.size(), scores, -1);
  }
}
