package org.preceptor.app.cli.terminal;

import org.preceptor.store.domain.BadInputException;

/** A command that does something. Picocli fills in its fields, and then it is run. */
public abstract class Action {
  /** Succeeds by returning. A {@link BadInputException} exits with 2, and any other with 1. */
  public abstract void run(Terminal terminal) throws Exception;
}
