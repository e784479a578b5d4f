package org.preceptor.inference.httnet;

import java.util.Collection;
import java.util.Random;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** One trained network, HTT-Net or HTT-Net-F, and the way that it goes through a case. */
final class PhaseReader {
  /**
   * HTT-Net-F gives the same result in pieces of any length; this many frames keep it efficient.
   */
  private static final int LIVE_PIECE = 64;

  /** The frames of a case that HTT-Net-F classifies in one training step. */
  private static final int LIVE_SAMPLE = 192;

  private final Parameters parameters;
  private final Hindsight hindsight;
  private final PhaseRecipe recipe;
  private final Lore lore;
  private final Layer standardiser;
  private final HttNet network;
  private final Tensor temperature;

  PhaseReader(
      Parameters parameters,
      Hindsight hindsight,
      PhaseRecipe recipe,
      Lore lore,
      Standardiser standardiser) {
    this.parameters = parameters;
    this.hindsight = hindsight;
    this.recipe = recipe;
    this.lore = lore;
    this.standardiser = standardiser;
    this.network = new HttNet(parameters, recipe.network(), lore, standardiser.width());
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
    if (hindsight == Hindsight.ALLOWED) {
      return apply(features, new WholeClip());
    }
    try (PastOnly horizon =
        new PastOnly(length -> random.ints(Math.min(length, LIVE_SAMPLE), 0, length).toArray())) {
      return apply(features, horizon);
    }
  }

  /** Reads a whole case. */
  Timeline read(Tensor features) {
    if (hindsight == Hindsight.ALLOWED) {
      Verdicts verdicts = gather(features, clipLength(features), new WholeClip());
      return new Timeline(path().decode(verdicts.probabilities(1), verdicts.relief()), verdicts);
    }
    try (PastOnly horizon = new PastOnly()) {
      Verdicts verdicts = gather(features, LIVE_PIECE, horizon);
      return new Timeline(
          path().decodeLive(verdicts.probabilities(1), verdicts.relief()), verdicts);
    }
  }

  /** The clips of a case are of equal length, so that the last is not left with little context. */
  int clipLength(Tensor features) {
    int frames = features.size(0);
    int clips = (frames + recipe.clipLength() - 1) / recipe.clipLength();
    return (frames + clips - 1) / clips;
  }

  private Verdicts gather(Tensor features, int piece, Horizon horizon) {
    Verdicts verdicts = new Verdicts();
    for (int start = 0; start < features.size(0); start += piece) {
      try (Scope scope = Scope.open()) {
        verdicts.add(apply(features.slice(0, start, start + piece), horizon));
      }
    }
    return verdicts;
  }

  HttNet.Output apply(Tensor features, Horizon horizon) {
    return network.apply(standardiser.apply(features), horizon, path());
  }

  private PhasePath path() {
    return new PhasePath(recipe.path(), lore.successions());
  }
}
