package org.preceptor.app.cli.models;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class ModelCommands {
  public static final List<Class<?>> ALL =
      List.of(
          ModelsCommand.class,
          WeightsCommand.class,
          RankCommand.AfterDrafting.class,
          RankCommand.class,
          AnalyzeCommand.class,
          DoctorCommand.class,
          GpuCommand.class);

  private ModelCommands() {}
}
