package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.BiFunction;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;
import org.preceptor.inference.train.TrainValidation;

/** Trains a network on features, and validates it by the accuracy of its timelines. */
record PhaseObjective(
    PhasePredictor reader, PhaseRecipe recipe, ProcedureText procedure, Cases cases)
    implements Stage.Objective {

  /** A case to learn from: what is known of its steps, and the features of any of them. */
  record Instance(FrameTruth truth, BiFunction<int[], Random, Tensor> features) {}

  /** A case as the model sees it, and the true phase of each sample. */
  @SuppressWarnings("ArrayRecordComponent") // One value a sample, and never compared.
  record Example(TrainingCase subject, Observation observation, int[] phases) {}

  /** All that a network is given. A case with no video is among the materials alone. */
  record Cases(List<Instance> instances, TrainValidation<Example> examples) {}

  @Override
  public float accumulate(Step step) {
    float total = 0;
    for (Instance one : step.nextBatch(cases.instances, recipe.batch())) {
      total += step.gradients().of(() -> loss(one, step.random()).times(1.0 / recipe.batch()));
    }
    return total;
  }

  @Override
  public OptionalDouble validationError() {
    return Validation.of(reader, cases.examples.validation()).error();
  }

  @Override
  public Optional<TrainingEvent.Sample> sample() {
    Example shown = PreviewCase.among(cases.examples);
    return Optional.of(
        new PreviewCase(shown.subject, procedure, recipe.frames().rate())
            .beside(reader.read(shown.observation)));
  }

  private Tensor loss(Instance one, Random random) {
    int[] steps = recipe.clips().choose(one.truth.phases(), random);
    HttNet.Output output = reader.pass(one.features.apply(steps, random), random);
    return recipe.loss().of(output, procedure, one.truth.at(steps));
  }
}
