package org.preceptor.inference.httnet;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.MultiHeadAttention;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Fits one level of the semantic memory to the clip (eq. 4), and attends to it (eq. 5). */
final class LevelReader {
  /**
   * What the segments read.
   *
   * @param response O^k, [M, d]
   * @param weights the attention behind the response, as the mean of the heads: [M, descriptions]
   * @param weightsBeforeSelection the same over all descriptions, so that one left out can be
   *     taught
   */
  record Reading(Tensor response, Tensor weights, Tensor weightsBeforeSelection) {}

  private final MultiHeadAttention attention;
  private final BinaryOperator<Tensor> adapt;
  private final int kept;

  private LevelReader(
      Parameters parameters, HttNet.Config config, BinaryOperator<Tensor> adapt, int kept) {
    this.attention =
        new MultiHeadAttention(parameters.at("attention"), config.width(), config.heads());
    this.adapt = adapt;
    this.kept = kept;
  }

  /** For phases and transitions, which get a gated update from the clip's context. */
  static LevelReader adapting(Parameters parameters, HttNet.Config config) {
    Linear update = new Linear(parameters.at("update"), config.width(), config.width());
    Linear gate = new Linear(parameters.at("gate"), config.width(), config.width());
    BinaryOperator<Tensor> adapt =
        (descriptions, clip) -> {
          Tensor context = update.apply(clip);
          return descriptions.plus(gate.apply(descriptions.plus(context)).sigmoid().times(context));
        };
    return new LevelReader(parameters, config, adapt, Integer.MAX_VALUE);
  }

  /** For units, of which each segment reads only those most relevant to it. */
  static LevelReader selecting(Parameters parameters, HttNet.Config config) {
    return new LevelReader(
        parameters, config, (descriptions, clip) -> descriptions, config.topUnits());
  }

  /**
   * Takes H^k, [descriptions, d], and any prior scores, [M, descriptions]. Segments that share a
   * context are one batch of the attention.
   */
  Reading read(TemporalMask.Grouping grouping, Tensor descriptions, Optional<Tensor> prior) {
    int count = grouping.means().size(0);
    int width = grouping.means().size(1);
    int contexts = grouping.context().size(0);
    Tensor adapted =
        adapt.apply(
            descriptions.reshape(1, -1, width), grouping.context().reshape(contexts, 1, width));
    Tensor own = attention.scores(grouping.means().reshape(adapted.size(0), -1, width), adapted);
    Tensor scores = prior.map(own::plus).orElse(own);
    Tensor relevance = scores.softmax().mean(1);
    Tensor bias = hideAllButTheStrongest(relevance.reshape(count, -1)).reshape(relevance.shape());
    Tensor weights = scores.plus(bias).softmax();
    return new Reading(
        attention.read(weights, adapted).reshape(count, width),
        weights.mean(1).reshape(count, -1),
        relevance.reshape(count, -1));
  }

  private Tensor hideAllButTheStrongest(Tensor relevance) {
    FloatBuffer bias = FloatBuffer.allocate(relevance.size(0) * relevance.size(1));
    for (float[] row : relevance.toRows()) {
      float[] sorted = row.clone();
      Arrays.sort(sorted);
      float weakestKept = sorted[Math.max(0, row.length - kept)];
      for (float value : row) {
        bias.put(value < weakestKept ? Heads.HIDDEN : 0);
      }
    }
    return Tensors.of(bias.array(), relevance.shape());
  }
}
