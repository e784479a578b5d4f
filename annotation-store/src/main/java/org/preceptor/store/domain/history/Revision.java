package org.preceptor.store.domain.history;

import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.store.domain.Author;

/**
 * One saved edit.
 *
 * @param parent the revision of the same thing that it replaced
 */
public record Revision(
    UUID id, Optional<UUID> parent, Kind kind, Author author, Instant time, Change change) {
  /** What was edited. */
  public enum Kind {
    CASE,
    REFERENCE,
    TRACK,
    ASSESSMENT,
    MARKS,
    PHASE_RUN,
    MODEL_MARKS,
    DRAFT_REPORT,
    REDACTION,
    SCREENING,
    DRAWINGS,
    DELETION;

    /** As a word or two in lower case. */
    public String noun() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}
