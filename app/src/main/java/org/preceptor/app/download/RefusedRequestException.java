package org.preceptor.app.download;

import java.io.IOException;

/** A server answered, but not with the file. */
final class RefusedRequestException extends IOException {
  private final int status;

  RefusedRequestException(String file, int status) {
    super("the answer for " + file + " was HTTP " + status);
    this.status = status;
  }

  boolean isNotFound() {
    return status == 404;
  }

  boolean isUnauthorised() {
    return status == 401;
  }

  boolean wantsPermission() {
    return status == 401 || status == 403;
  }
}
