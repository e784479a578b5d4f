package org.preceptor.inference.train;

import java.util.DoubleSummaryStatistics;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ResourceShortage;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Torch;

/** The optimisation loop of one stage. */
final class StageRun {
  /** How often in a stage the model is validated. */
  private static final int CHECKS = 10;

  private static final int POINTS_ON_A_CURVE = 100;

  private final int number;
  private final Stage stage;
  private final Schedule schedule;
  private final Stage.Objective objective;
  private final Seeds seeds;
  private final StageState state;
  private final Checkpoints checkpoints;
  private final Consumer<TrainingEvent> events;
  private StageProgress progress = StageProgress.START;

  StageRun(
      int number,
      Stage stage,
      Stage.Objective objective,
      Seeds seeds,
      StageState state,
      Checkpoints checkpoints,
      Consumer<TrainingEvent> events) {
    this.number = number;
    this.stage = stage;
    this.schedule = stage.schedule();
    this.objective = objective;
    this.seeds = seeds;
    this.state = state;
    this.checkpoints = checkpoints;
    this.events = events;
  }

  void run(Monitor monitor) {
    progress = checkpoints.restore();
    events.accept(
        new TrainingEvent.Began(number, stage.activity(), schedule.steps(), progress.step()));
    if (!progress.finished()) {
      learn(monitor);
      progress.lowestError().ifPresent(error -> state.restoreBest());
      checkpoints.save(progress.over());
    }
    events.accept(new TrainingEvent.Finished(number, progress.step()));
  }

  /** The seconds that the whole stage would take, judging by a few steps and one check. */
  double time(Monitor monitor) {
    return schedule.steps() * StepTimer.secondsEach(() -> step(monitor))
        + Math.min(schedule.steps(), CHECKS) * StepTimer.seconds(this::check);
  }

  private void learn(Monitor monitor) {
    DoubleSummaryStatistics losses = new DoubleSummaryStatistics();
    while (progress.step() < schedule.steps() && progress.setbacks() < schedule.patience()) {
      losses.accept(step(monitor));
      if (isDue(POINTS_ON_A_CURVE)) {
        events.accept(new TrainingEvent.Loss(number, progress.step(), losses.getAverage()));
        losses = new DoubleSummaryStatistics();
      }
      if (isDue(CHECKS)) {
        check();
      }
      checkpoints.offer(progress, isDue(CHECKS));
    }
  }

  /** Whether this step is one of about {@code times} even ones, of which the last is always one. */
  private boolean isDue(int times) {
    return (schedule.steps() - progress.step()) % Math.max(1, schedule.steps() / times) == 0;
  }

  private float step(Monitor monitor) {
    float loss;
    try {
      monitor.progress(stage.activity(), (double) progress.step() / schedule.steps());
      loss = accumulate();
    } catch (CancellationException e) {
      // The weights have not moved since the last step, so a pause loses nothing.
      checkpoints.save(progress);
      throw e;
    }
    if (!Float.isFinite(loss) || !state.optimiser().step(schedule.rateAt(progress.step()))) {
      throw new RefusedException(
          "%s went wrong at step %d: the loss is no longer a number. Lower the learning rate."
              .formatted(stage.activity(), progress.step() + 1));
    }
    progress = progress.stepped();
    return loss;
  }

  /** Gathers the next step's gradients, in ever smaller pieces for as long as memory runs out. */
  private float accumulate() {
    while (true) {
      Step step = new Step(progress.step() + 1, seeds, state.gradients(), progress.pieces());
      Torch.seed(seeds.at(-step.number()).seed());
      try (Scope scope = Scope.open()) {
        return objective.accumulate(step);
      } catch (RuntimeException e) {
        if (!ResourceShortage.MEMORY.caused(e) || !step.divisible()) {
          throw e;
        }
        state.gradients().clear();
        progress = progress.halved();
        events.accept(new TrainingEvent.Shrunk(number, progress.pieces()));
      }
    }
  }

  private void check() {
    try (Scope scope = Scope.open()) {
      objective.validationError().ifPresent(this::record);
      objective.sample().ifPresent(events);
    }
  }

  private void record(double error) {
    progress = progress.checked(error);
    if (progress.setbacks() == 0) {
      state.keepAsBest();
    }
    if (Double.isFinite(error)) {
      events.accept(new TrainingEvent.Checked(number, progress.step(), error));
    }
  }
}
