package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Transition-aware segment construction (section III-C): from frames to coherent segments. */
final class TasCon {
  /** A change response from here up makes a position a candidate change point. */
  private static final double CANDIDATE = 0.5;

  /**
   * What it found.
   *
   * @param visual the logits of P^v, [T, C]
   * @param semantic the logits of P^s, [T, C]
   * @param change the logits of a_t, that the phase changes just before frame t, [T, 1]
   * @param transitions logits that each described transition happens there, [T, transitions]
   * @param switchRelief for each frame, the share of the cost of a change there that is waived
   */
  @SuppressWarnings("ArrayRecordComponent") // One value a frame, and never compared.
  record Construction(
      Tensor visual,
      Tensor semantic,
      Tensor change,
      Optional<Tensor> transitions,
      double[] switchRelief,
      List<Run> segments) {}

  private final HttNet.Config config;
  private final PhasePath path;
  private final Linear evidence;
  private final Similarity phaseSimilarity;
  private final Mlp changeHead;
  private final Optional<Similarity> transitionSimilarity;

  TasCon(Parameters parameters, ProcedureText procedure, HttNet.Config config, PhasePath path) {
    int width = config.width();
    int phases = procedure.phases().size();
    this.config = config;
    this.path = path;
    this.evidence = new Linear(parameters.at("evidence"), width, phases);
    this.phaseSimilarity = new Similarity(parameters.at("phase_similarity"), width, width);
    this.changeHead = new Mlp(parameters.at("change"), width + phases + 1, width, 1);
    this.transitionSimilarity =
        procedure.transitions().isEmpty()
            ? Optional.empty()
            : Optional.of(
                new Similarity(
                    parameters.at("transition_similarity"), 2 * (width + phases), width));
  }

  /** From X, [T, d], and the semantic memory. */
  Construction apply(Tensor frames, Map<Level, Tensor> memory) {
    Tensor visual = evidence.apply(frames);
    Tensor semantic =
        phaseSimilarity.apply(frames, Objects.requireNonNull(memory.get(Level.PHASES)));
    Tensor fused = // Eq. 2.
        visual.softmax().times(1 - config.alpha()).plus(semantic.softmax().times(config.alpha()));

    Tensor both = Tensors.concat(1, frames, fused);
    Tensor left = context(both, -config.context());
    Tensor right = context(both, 0);
    Tensor change =
        changeHead.apply(Tensors.concat(1, right.minus(left).abs(), contrast(left, right)));
    Optional<Tensor> transitions =
        transitionSimilarity.map(
            similarity ->
                similarity.apply(
                    Tensors.concat(1, left, right),
                    Objects.requireNonNull(memory.get(Level.TRANSITIONS))));

    double[] relief = switchRelief(change, transitions);
    return new Construction(
        visual, semantic, change, transitions, relief, path.decode(fused.toRows(), relief));
  }

  /** For each frame t, the mean of the frames that start at t + {@code offset}. */
  private Tensor context(Tensor rows, int offset) {
    int length = rows.size(0);
    int window = config.context();
    int[] positions = new int[length * window];
    Arrays.setAll(
        positions, i -> Math.max(0, Math.min(length - 1, i / window + offset + i % window)));
    return rows.select(0, positions).reshape(length, window, -1).mean(1).reshape(length, -1);
  }

  /** The cosine distance between the visual parts of the two contexts, [T, 1]. */
  private Tensor contrast(Tensor left, Tensor right) {
    Tensor before = left.slice(1, 0, config.width()).normalised();
    Tensor after = right.slice(1, 0, config.width()).normalised();
    return before.times(after).sum(1).times(-1).plus(1);
  }

  /** A candidate is as plausible as its best match among the transitions' descriptions. */
  private static double[] switchRelief(Tensor change, Optional<Tensor> transitions) {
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
