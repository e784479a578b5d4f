package org.preceptor.inference.httnet;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;

/** Trains a network on cached features, and validates it by the accuracy of its timelines. */
record PhaseObjective(
    PhaseReader reader, PhaseRecipe recipe, Split<Example> examples, Specimen specimen)
    implements Stage.Objective {
  /** A case's features, [T, width], and what is known of its frames. */
  record Example(Tensor features, Truth truth) {}

  @Override
  public float accumulate(Step step) {
    float total = 0;
    for (Example example : step.deal(examples.training(), recipe.batch())) {
      total += step.gradients().of(() -> loss(example, step.random()).times(1.0 / recipe.batch()));
    }
    return total;
  }

  @Override
  public OptionalDouble validationError() {
    return Validation.of(reader, examples.validation()).error();
  }

  @Override
  public Optional<TrainingEvent.Sample> sample() {
    return Optional.of(specimen.beside(reader.read(Specimen.among(examples).features())));
  }

  private Tensor loss(Example example, Random random) {
    int[] frames = recipe.clips().choose(example.truth().phases(), random);
    HttNet.Output output = reader.pass(example.features().select(0, frames), random);
    return recipe.loss().of(output, specimen.procedure(), example.truth().at(frames));
  }
}
