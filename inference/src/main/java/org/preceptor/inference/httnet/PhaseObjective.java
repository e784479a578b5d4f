package org.preceptor.inference.httnet;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Deck;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;

/** Trains a network on cached features, and validates it by the accuracy of its timelines. */
final class PhaseObjective implements Stage.Objective {
  /** A case's features, [T, width], and what is known of its frames. */
  record Example(Tensor features, Truth truth) {}

  private final PhaseReader reader;
  private final PhaseRecipe recipe;
  private final ProcedureText procedure;
  private final List<Example> validation;
  private final Deck<Example> deck;
  private final Random random;

  PhaseObjective(
      PhaseReader reader,
      PhaseRecipe recipe,
      ProcedureText procedure,
      Split<Example> examples,
      Random random) {
    this.reader = reader;
    this.recipe = recipe;
    this.procedure = procedure;
    this.validation = examples.validation();
    this.deck = new Deck<>(examples.training(), random);
    this.random = random;
  }

  @Override
  public float accumulate(Gradients gradients) {
    float total = 0;
    for (Example example : deck.deal(recipe.batch())) {
      total += gradients.of(() -> loss(example).times(1.0 / recipe.batch()));
    }
    return total;
  }

  @Override
  public OptionalDouble validationError() {
    return Validation.of(reader, validation).error();
  }

  private Tensor loss(Example example) {
    int[] frames = recipe.clips().choose(example.truth().phases(), random);
    HttNet.Output output = reader.pass(example.features().select(0, frames), random);
    return recipe.loss().of(output, procedure, example.truth().at(frames));
  }
}
