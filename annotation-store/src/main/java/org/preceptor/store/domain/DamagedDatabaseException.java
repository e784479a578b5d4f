package org.preceptor.store.domain;

import java.nio.file.Path;

/** A project's database cannot be trusted, and a backup is the way out. */
public final class DamagedDatabaseException extends BadInputException {
  private static final String SENTENCE =
      "%s is damaged or is not a Preceptor project. It was left as it is. To restore a backup, open"
          + " the project from the start screen (preceptor backups restore).";

  public DamagedDatabaseException(Path file) {
    super(SENTENCE.formatted(file));
  }

  public DamagedDatabaseException(Path file, Throwable cause) {
    super(SENTENCE.formatted(file), cause);
  }
}
