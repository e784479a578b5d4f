package org.preceptor.inference.httnet;

import java.util.Collection;
import java.util.Random;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.PhasePath;

/** One trained network, HTT-Net or HTT-Net-F, and the way that it goes through a case. */
final class PhasePredictor {
  /**
   * HTT-Net-F gives the same result in pieces of any length; this many frames keep it efficient.
   */
  private static final int LIVE_PIECE = 64;

  /** The frames of a case that HTT-Net-F classifies in one training step. */
  private static final int LIVE_SAMPLE = 192;

  private final Parameters parameters;
  private final Causality causality;
  private final PhaseRecipe recipe;
  private final ProcedurePrior prior;
  private final FrameFeatures frames;
  private final Layer standardiser;
  private final HttNet network;
  private final Tensor temperature;

  PhasePredictor(
      Parameters parameters,
      Causality causality,
      PhaseRecipe recipe,
      ProcedurePrior prior,
      FrameFeatures frames,
      Standardiser standardiser) {
    this.frames = frames;
    this.parameters = parameters;
    this.causality = causality;
    this.recipe = recipe;
    this.prior = prior;
    this.standardiser = standardiser;
    this.network = new HttNet(parameters, recipe.network(), prior, standardiser.width());
    this.temperature = parameters.constant("temperature", Init.ONES, 1);
  }

  Collection<Tensor> weights() {
    return parameters.trainable().values();
  }

  /** What logits are divided by so that confidence matches accuracy. It changes no phase. */
  double temperature() {
    return temperature.item();
  }

  void setTemperature(double value) {
    temperature.overwrite(Tensors.full(value, 1));
  }

  /** One pass over a clip's features, [T, width], to learn from. */
  HttNet.Output pass(Tensor features, Random random) {
    if (causality == Causality.ALLOWED) {
      return apply(features, new FullMask());
    }
    try (CausalMask horizon =
        new CausalMask(length -> random.ints(Math.min(length, LIVE_SAMPLE), 0, length).toArray())) {
      return apply(features, horizon);
    }
  }

  /** Reads a whole case. */
  Timeline read(Observation observation) {
    Tensor features = observation.features();
    if (causality == Causality.ALLOWED) {
      FramePredictions predictions =
          withHead(gather(features, clipLength(features), new FullMask()), observation);
      return new Timeline(
          path().decode(predictions.probabilities(1), predictions.relief()), predictions);
    }
    try (CausalMask horizon = new CausalMask()) {
      FramePredictions predictions = withHead(gather(features, LIVE_PIECE, horizon), observation);
      return new Timeline(
          path().decodeLive(predictions.probabilities(1), predictions.relief()), predictions);
    }
  }

  /** The path that this network's final verdicts are decoded along. */
  PhasePath path() {
    PhasePath smooth = new PhasePath(recipe.path(), prior.successions());
    return recipe.smoothsTheResult() ? smooth : smooth.withoutCosts();
  }

  /** In a clip HTT-Net has little to go on, so the head then counts for at least as much. */
  private FramePredictions withHead(FramePredictions steps, Observation observation) {
    if (recipe.frames() instanceof FrameRecipe.Patchwise patchwise
        && observation.reading().isPresent()) {
      CaseReading reading = observation.reading().get();
      boolean clip = causality == Causality.ALLOWED && !reading.whole();
      return steps.fused(
          reading.phaseLogits(),
          patchwise.stride(),
          clip ? Math.max(1, patchwise.phaseWeight()) : patchwise.phaseWeight());
    }
    return steps;
  }

  /** The clips of a case are of equal length, so that the last is not left with little context. */
  private int clipLength(Tensor features) {
    int steps = features.size(0);
    int clips = (steps + recipe.clipLength() - 1) / recipe.clipLength();
    return (steps + clips - 1) / clips;
  }

  private FramePredictions gather(Tensor features, int piece, TemporalMask horizon) {
    FramePredictions predictions = new FramePredictions();
    for (int start = 0; start < features.size(0); start += piece) {
      try (Scope scope = Scope.open()) {
        predictions.add(apply(features.slice(0, start, start + piece), horizon));
      }
    }
    return predictions;
  }

  private HttNet.Output apply(Tensor features, TemporalMask horizon) {
    UnitPrior inView =
        frames instanceof PatchFeatures patchwise
            ? new UnitPrior(features.toRows(), patchwise.taught())
            : UnitPrior.NONE;
    PhasePath byStep =
        new PhasePath(recipe.path().forSteps(recipe.frames().stride()), prior.successions());
    return network.apply(standardiser.apply(features), inView, horizon, byStep);
  }
}
