package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Transition-aware segment construction (section III-C): where the phase plausibly changes. */
final class TasCon {
  /** A change response from here up makes a position a candidate change point. */
  private static final double CANDIDATE = 0.5;

  /**
   * What it found.
   *
   * @param semantic the logits of P^s, [T, C]
   * @param fused P^f, [T, C]
   * @param change the logits of a_t, that the phase changes just before frame t, [T, 1]
   * @param transitions logits that each described transition happens there, [T, transitions]
   */
  record Construction(Tensor semantic, Tensor fused, Tensor change, Optional<Tensor> transitions) {
    /**
     * For each frame, the share of the cost of a change there that is waived. A candidate is as
     * plausible as its best match among the transitions' descriptions.
     */
    double[] relief() {
      float[] responses = change.sigmoid().toFloats();
      float[][] matches = transitions.orElse(change).sigmoid().toRows();
      double[] relief = new double[responses.length];
      for (int frame = 0; frame < relief.length; frame++) {
        if (responses[frame] >= CANDIDATE) {
          for (float match : matches[frame]) {
            relief[frame] = Math.max(relief[frame], match);
          }
        }
      }
      return relief;
    }
  }

  private final HttNet.Config config;
  private final Similarity phaseSimilarity;
  private final Mlp changeHead;
  private final Optional<Similarity> transitionSimilarity;

  TasCon(Parameters parameters, List<Level> levels, int phases, HttNet.Config config) {
    int width = config.width();
    this.config = config;
    this.phaseSimilarity = new Similarity(parameters.at("phase_similarity"), width, width);
    this.changeHead = new Mlp(parameters.at("change"), width + phases + 1, width, 1);
    this.transitionSimilarity =
        levels.contains(Level.TRANSITIONS)
            ? Optional.of(
                new Similarity(parameters.at("transition_similarity"), 2 * (width + phases), width))
            : Optional.empty();
  }

  /** From X, [T, d], P^v, [T, C], and the semantic memory. */
  Construction apply(
      Tensor frames, Tensor visual, Map<Level, Tensor> memory, TemporalMask horizon) {
    Tensor semantic =
        phaseSimilarity.apply(frames, Objects.requireNonNull(memory.get(Level.PHASES)));
    Tensor fused = // Eq. 2.
        visual.times(1 - config.alpha()).plus(semantic.softmax().times(config.alpha()));

    TemporalMask.Sides sides = horizon.sides(Tensors.concat(1, frames, fused), config.context());
    Tensor left = sides.left();
    Tensor right = sides.right();
    Tensor change =
        changeHead.apply(Tensors.concat(1, right.minus(left).abs(), contrast(left, right)));
    Optional<Tensor> transitions =
        transitionSimilarity.map(
            similarity ->
                similarity.apply(
                    Tensors.concat(1, left, right),
                    Objects.requireNonNull(memory.get(Level.TRANSITIONS))));
    return new Construction(semantic, fused, change, transitions);
  }

  /** The cosine distance between the visual parts of the two contexts, [T, 1]. */
  private Tensor contrast(Tensor left, Tensor right) {
    Tensor before = left.slice(1, 0, config.width()).normalised();
    Tensor after = right.slice(1, 0, config.width()).normalised();
    return before.times(after).sum(1).times(-1).plus(1);
  }
}
