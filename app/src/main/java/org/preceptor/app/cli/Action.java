package org.preceptor.app.cli;

import org.preceptor.store.domain.BadInputException;

/** A command that does something. Picocli fills in its fields, and then it is run. */
abstract class Action {
  /** Succeeds by returning. A {@link BadInputException} exits with 2, and any other with 1. */
  abstract void run(Terminal terminal) throws Exception;
}
