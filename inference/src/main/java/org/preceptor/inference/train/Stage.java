package org.preceptor.inference.train;

import java.util.Collection;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.nn.Tensor;

/**
 * One stage of training: AdamW on some weights, with all others frozen. A {@link TrainingLoop} runs
 * it.
 *
 * @param activity what the user is told meanwhile
 * @param weights in the same order in every run
 */
public record Stage(String activity, Schedule schedule, Collection<Tensor> weights) {
  /** What a stage minimises. It must carry nothing from one step to the next. */
  public interface Objective {
    /** Adds the gradients of the loss on this step's batch, and returns that loss. */
    float accumulate(Step step);

    /** The error on the validation cases, the same ones each time; absent if there are none. */
    OptionalDouble validationError();

    /** Something to show the user. It is asked for after each validation. */
    default Optional<TrainingEvent.Sample> sample() {
      return Optional.empty();
    }
  }
}
