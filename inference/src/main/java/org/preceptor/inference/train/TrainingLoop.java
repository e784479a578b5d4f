package org.preceptor.inference.train;

import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.nn.Torch;

/** Runs the stages of one training run in turn, each from its checkpoint if it has one. */
public final class TrainingLoop {
  private final Seeds seeds;
  private final RunDirectory directory;
  private final BiConsumer<StageRun, Monitor> runner;
  private int stages;

  /** Also seeds libtorch, for the weights that are made before the first stage. */
  public TrainingLoop(long seed, RunDirectory directory) {
    this(seed, directory, StageRun::run);
  }

  private TrainingLoop(long seed, RunDirectory directory, BiConsumer<StageRun, Monitor> runner) {
    this.runner = runner;
    this.seeds = new Seeds(seed);
    this.directory = directory;
    Torch.seed(seed);
  }

  /**
   * A loop that takes only a few steps of each stage, and tells the seconds that all would take.
   */
  public static TrainingLoop timing(DoubleConsumer seconds) {
    return new TrainingLoop(
        0, RunDirectory.NONE, (stage, monitor) -> seconds.accept(stage.time(monitor)));
  }

  /** Trains, and leaves the weights that did best on validation, or else the last ones. */
  public void run(Stage stage, Stage.Objective objective, Monitor monitor) {
    int number = ++stages;
    try (StageState state = new StageState(stage)) {
      Checkpoints checkpoints = new Checkpoints(directory.checkpoints(), number, state);
      runner.accept(
          new StageRun(
              number, stage, objective, seeds.at(number), state, checkpoints, directory.events()),
          monitor);
    }
    // What follows must not depend on whether the stage was run or restored.
    Torch.seed(seeds.at(-number).seed());
  }
}
