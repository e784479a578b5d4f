package org.preceptor.inference.train;

import java.lang.System.Logger;
import java.util.Collection;
import java.util.OptionalDouble;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.AdamW;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/**
 * One stage of training: AdamW on some weights, with all others frozen.
 *
 * @param activity what the user is told meanwhile
 */
public record Stage(String activity, Schedule schedule, Collection<Tensor> weights) {
  private static final Logger LOG = System.getLogger(Stage.class.getName());
  private static final double MAX_GRADIENT_NORM = 1;
  private static final int CHECKS = 10;

  /** What a stage minimises. */
  public interface Objective {
    /** Adds the gradients of the loss on a new batch of training cases, and returns that loss. */
    float accumulate(Gradients gradients);

    /** The error on the validation cases, the same ones each time; absent if there are none. */
    OptionalDouble validationError();
  }

  /** Trains, and leaves the weights that did best on validation, or else the last ones. */
  public void run(Objective objective, Monitor monitor) {
    int interval = Math.max(1, schedule.steps() / CHECKS);
    try (Gradients gradients = new Gradients(weights);
        AdamW optimiser = new AdamW(gradients, schedule.weightDecay(), MAX_GRADIENT_NORM);
        BestWeights best = new BestWeights(weights)) {
      double recentLoss = 0;
      for (int step = 1; step <= schedule.steps(); step++) {
        monitor.progress(activity, (step - 1.0) / schedule.steps());
        recentLoss += finite(objective.accumulate(gradients), step) / interval;
        optimiser.step(schedule.rateAt(step - 1));
        if ((schedule.steps() - step) % interval == 0) {
          OptionalDouble error = validate(objective);
          error.ifPresent(best::offer);
          LOG.log(Logger.Level.INFO, "{0}, step {1}: {2}, {3}", activity, step, recentLoss, error);
          recentLoss = 0;
        }
      }
      best.restore();
    }
  }

  private static OptionalDouble validate(Objective objective) {
    try (Scope scope = Scope.open()) {
      return objective.validationError();
    }
  }

  private double finite(float loss, int step) {
    if (!Float.isFinite(loss)) {
      throw new RefusedException(
          "%s went wrong at step %d: the loss is no longer a number. Lower the learning rate."
              .formatted(activity, step));
    }
    return loss;
  }
}
