package org.preceptor.app.cli.teach;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class TeachingCommands {
  public static final List<Class<?>> ALL =
      List.of(LessonsCommand.class, CompareCommand.class, DrawCommand.class, MasksCommand.class);

  private TeachingCommands() {}
}
