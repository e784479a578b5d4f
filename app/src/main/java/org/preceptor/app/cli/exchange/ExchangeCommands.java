package org.preceptor.app.cli.exchange;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class ExchangeCommands {
  public static final List<Class<?>> ALL = List.of(ImportCommand.class, ExportCommand.class);

  private ExchangeCommands() {}
}
