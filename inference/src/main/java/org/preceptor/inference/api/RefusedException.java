package org.preceptor.inference.api;

/**
 * The request cannot be met as it stands: a wrong setting, a damaged model, a missing device. The
 * message is for the user, and says what to change.
 */
public final class RefusedException extends RuntimeException {
  public RefusedException(String message) {
    super(message);
  }

  public RefusedException(String message, Throwable cause) {
    super(message, cause);
  }
}
