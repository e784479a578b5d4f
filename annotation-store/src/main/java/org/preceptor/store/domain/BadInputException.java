package org.preceptor.store.domain;

/**
 * Something is wrong with what the user gave. The message is shown as it is, so it names the file,
 * the place and the cause, and says what to do.
 */
public sealed class BadInputException extends RuntimeException
    permits AmbiguityException, DamagedDatabaseException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** The same fault, with its place (such as {@code scores.csv, row 14}) put in front. */
  public BadInputException at(String place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }
}
