package org.preceptor.store.api;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;

/** A project's cases. */
public interface CaseStore {
  /** In the natural order of their labels. */
  List<Case> all();

  Optional<Case> find(CaseId id);

  /** Refuses a case that has been deleted, as it may have been in another window. */
  default Case require(CaseId id) {
    return find(id).orElseThrow(() -> new BadInputException("That case has been deleted."));
  }

  /** Ignores letter case. */
  Optional<Case> find(CaseLabel label);

  /** The case that already has a video of this content. */
  Optional<Case> findByVideo(String fingerprint);

  /**
   * Adds or changes a case, and keeps its procedure and rubric if they are new to the project.
   *
   * @throws BadInputException if another case has its label, or existing work would not fit it
   */
  void save(Case subject, Author editor);
}
