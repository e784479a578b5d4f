package org.preceptor.app.cli.train;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class TrainingCommands {
  public static final List<Class<?>> ALL =
      List.of(TrainCommand.class, RunsCommand.class, JobCommand.class);

  private TrainingCommands() {}
}
