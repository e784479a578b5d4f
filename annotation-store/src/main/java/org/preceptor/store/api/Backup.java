package org.preceptor.store.api;

import java.nio.file.Path;
import java.time.Instant;

/**
 * A whole copy of a project's database.
 *
 * @param reason why it was made, such as {@code automatic} or {@code before-restore}
 */
public record Backup(Path file, String reason, Instant time) {
  public String name() {
    return String.valueOf(file.getFileName());
  }
}
