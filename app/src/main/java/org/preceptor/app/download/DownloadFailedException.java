package org.preceptor.app.download;

/** A download did not finish, and left nothing behind. The message is for the user. */
public final class DownloadFailedException extends RuntimeException {
  DownloadFailedException(String message, Throwable cause) {
    super(message, cause);
  }
}
