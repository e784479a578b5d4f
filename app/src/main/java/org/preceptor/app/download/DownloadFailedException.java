package org.preceptor.app.download;

/** A download did not finish. The message is for the user. */
public final class DownloadFailedException extends RuntimeException {
  public DownloadFailedException(String message, Throwable cause) {
    super(message, cause);
  }
}
