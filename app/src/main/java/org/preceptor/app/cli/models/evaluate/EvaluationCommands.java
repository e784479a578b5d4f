package org.preceptor.app.cli.models.evaluate;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class EvaluationCommands {
  public static final List<Class<?>> ALL = List.of(EvaluateCommand.class);

  private EvaluationCommands() {}
}
