package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.metrics.PhaseAccuracy;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Deck;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;

/** Trains HTT-Net on cached features, and validates it by the accuracy of its timelines. */
final class PhaseObjective implements Stage.Objective {
  /** A case is played up to this many times faster or slower, as surgeons differ in pace. */
  private static final double MOST_STRETCH = 1.4;

  /**
   * This often a step sees only part of a case, so that the model copes with partial recordings.
   */
  private static final double PARTIAL_SHARE = 0.3;

  /** A case's features, [T, width], with a label for each frame. */
  @SuppressWarnings("ArrayRecordComponent") // One value a frame, and never compared.
  record Example(Tensor features, int[] labels) {}

  private final HttNet network;
  private final PhaseRecipe recipe;
  private final ProcedureText procedure;
  private final List<Example> validation;
  private final Deck<Example> deck;
  private final Random random;

  PhaseObjective(
      HttNet network,
      PhaseRecipe recipe,
      ProcedureText procedure,
      Split<Example> examples,
      Random random) {
    this.network = network;
    this.recipe = recipe;
    this.procedure = procedure;
    this.validation = examples.validation();
    this.deck = new Deck<>(examples.training(), random);
    this.random = random;
  }

  @Override
  public Tensor loss() {
    return deck.deal(recipe.batch()).stream()
        .map(this::vary)
        .map(clip -> recipe.loss().of(network.apply(clip.features()), procedure, clip.labels()))
        .reduce(Tensors.full(0), Tensor::plus)
        .times(1.0 / recipe.batch());
  }

  @Override
  public OptionalDouble validationError() {
    return validationAccuracy().stream().map(accuracy -> 100 - accuracy).findAny();
  }

  /** In percent, for each validation case and then averaged. */
  OptionalDouble validationAccuracy() {
    return validation.stream()
        .map(this::accuracy)
        .flatMapToDouble(OptionalDouble::stream)
        .average();
  }

  private OptionalDouble accuracy(Example example) {
    try (Scope scope = Scope.open()) {
      List<Run> timeline = network.timeline(network.apply(example.features()));
      int[] predicted =
          Arrays.stream(Run.owners(timeline)).map(i -> timeline.get(i).phase()).toArray();
      return PhaseAccuracy.of(example.labels(), predicted);
    }
  }

  private Example vary(Example example) {
    int frames = example.labels().length;
    double pace = Math.pow(MOST_STRETCH, random.nextDouble(-1, 1));
    double share = random.nextDouble() < PARTIAL_SHARE ? random.nextDouble(0.2, 1) : 1;
    int length = Math.max(1, Math.min(recipe.clipLength(), (int) (share * frames / pace)));
    double start = random.nextDouble() * Math.max(0, frames - length * pace);
    int[] chosen = new int[length];
    Arrays.setAll(chosen, i -> Math.min(frames - 1, (int) (start + i * pace)));
    return new Example(
        example.features().select(0, chosen),
        Arrays.stream(chosen).map(frame -> example.labels()[frame]).toArray());
  }
}
