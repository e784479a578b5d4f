package org.preceptor.store.api;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;

/** The cases that have been deleted. Until one is purged, it can come back with all its work. */
public interface Bin {
  /**
   * A case that is no longer among the project's.
   *
   * @param label its own or, once it is purged, its {@link Blinding#code}
   * @param contents the case, unless it has been purged
   */
  record Entry(CaseId id, CaseLabel label, String editor, Instant time, Optional<Case> contents) {
    public boolean isPurged() {
      return contents.isEmpty();
    }
  }

  /** The latest first. */
  List<Entry> all();

  /** Refuses a case that a lesson shows. */
  void delete(CaseId id, Author editor);

  /** Refuses if another case has since taken its label or its video. */
  void undelete(CaseId id, Author editor);

  /** Erases a deleted case and its history from the database's files, outside any transaction. */
  void purge(CaseId id, Author editor);
}
