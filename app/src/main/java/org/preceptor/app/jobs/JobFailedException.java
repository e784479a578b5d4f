package org.preceptor.app.jobs;

/** A job failed through no fault of the user's input. The message is for the user. */
public final class JobFailedException extends RuntimeException {
  JobFailedException(String message) {
    super(message);
  }

  JobFailedException(String message, Throwable cause) {
    super(message, cause);
  }
}
