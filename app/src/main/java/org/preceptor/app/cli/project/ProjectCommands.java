package org.preceptor.app.cli.project;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class ProjectCommands {
  public static final List<Class<?>> ALL =
      List.of(
          OpenCommand.class,
          InitCommand.class,
          DemoCommand.class,
          DrillsCommand.class,
          HistoryCommand.class,
          BinCommands.Delete.class,
          BinCommands.Deleted.class,
          BinCommands.Undelete.class,
          BinCommands.Purge.class,
          CheckCommand.class,
          BackupsCommand.class);

  private ProjectCommands() {}
}
