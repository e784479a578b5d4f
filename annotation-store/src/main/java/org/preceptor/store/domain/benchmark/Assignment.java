package org.preceptor.store.domain.benchmark;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;

/**
 * A rater's duty to one case.
 *
 * @param lanes the ids of those to mark, besides the task
 * @param unsubmitted whether the rater has edited the case, and not submitted it since
 */
public record Assignment(
    CaseId caseId, Author.Person rater, Task task, List<String> lanes, boolean unsubmitted) {
  /** What the rater is asked to do. A report is the scores and a narrative. */
  public enum Task {
    SCORES(false, true, false),
    PHASES(true, false, false),
    BOTH(true, true, false),
    REPORT(false, true, true),
    ALL(true, true, true),
    /** Nothing but the lanes. */
    MARKS(false, false, false);

    private final boolean phases;
    private final boolean scores;
    private final boolean narrative;

    Task(boolean phases, boolean scores, boolean narrative) {
      this.phases = phases;
      this.scores = scores;
      this.narrative = narrative;
    }

    public boolean needsScores() {
      return scores;
    }

    public boolean needsPhases() {
      return phases;
    }

    public boolean needsNarrative() {
      return narrative;
    }

    Task plus(Task other) {
      return Stream.of(values())
          .filter(each -> each.phases == (phases || other.phases))
          .filter(each -> each.scores == (scores || other.scores))
          .filter(each -> each.narrative == (narrative || other.narrative))
          .findFirst()
          .orElseThrow();
    }
  }

  public Assignment {
    lanes = List.copyOf(lanes);
  }

  /** One that is new. */
  public Assignment(CaseId caseId, Author.Person rater, Task task, List<String> lanes) {
    this(caseId, rater, task, lanes, false);
  }

  public Assignment alsoAsking(Task more) {
    return new Assignment(caseId, rater, task.plus(more), lanes, unsubmitted);
  }
}
