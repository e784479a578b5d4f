package org.preceptor.app.cli.tools;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class ToolCommands {
  public static final List<Class<?>> ALL =
      List.of(
          DemoCommand.class,
          DrillsCommand.class,
          ProbeCommand.class,
          FramesCommand.class,
          DoctorCommand.class,
          GpuCommand.class,
          JobCommand.class);

  private ToolCommands() {}
}
