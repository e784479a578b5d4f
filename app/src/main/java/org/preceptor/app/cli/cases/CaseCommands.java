package org.preceptor.app.cli.cases;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class CaseCommands {
  public static final List<Class<?>> ALL =
      List.of(
          AddCommand.class,
          EditCommand.class,
          RelinkCommand.class,
          CasesCommand.class,
          ShowCommand.class,
          ReferenceCommand.class,
          RewordCommand.class,
          ProbeCommand.class,
          FramesCommand.class);

  private CaseCommands() {}
}
