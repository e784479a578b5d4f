package org.preceptor.store.domain.benchmark;

import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;

/** A rater's duty to one case. */
public record Assignment(CaseId caseId, Author.Person rater, Task task) {
  /** What the rater is asked to do. */
  public enum Task {
    SCORES,
    PHASES,
    BOTH;

    public boolean needsScores() {
      return this != PHASES;
    }

    public boolean needsPhases() {
      return this != SCORES;
    }
  }
}
