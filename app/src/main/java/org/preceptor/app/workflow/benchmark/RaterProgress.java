package org.preceptor.app.workflow.benchmark;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Assignment;

/** How far one rater is with one case. */
public enum RaterProgress {
  /** It is not theirs, and they have not touched it. */
  NONE("–"),
  WAITING("Waiting"),
  STARTED("Started"),
  /** What was asked for is there, and submitted. */
  DONE("Done"),
  /** Done, with a signed assessment. */
  SIGNED("Signed");

  private final String title;

  RaterProgress(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public boolean isFinished() {
    return this == DONE || this == SIGNED;
  }

  /** Work that nobody asked for is judged by its scores or, if it has none, by its phases. */
  static RaterProgress of(CaseWork work, Author rater, Optional<Assignment> asked) {
    Optional<Assessment> begun = work.assessmentBy(rater).filter(each -> !each.isBlank());
    List<String> lanes = asked.map(Assignment::lanes).orElse(List.of());
    if (work.authoredBy(rater).track().isEmpty()
        && begun.isEmpty()
        && lanes.stream().allMatch(lane -> work.marksBy(rater).in(lane).isEmpty())) {
      return asked.isPresent() ? WAITING : NONE;
    }
    Assignment.Task task =
        asked
            .map(Assignment::task)
            .orElse(begun.isPresent() ? Assignment.Task.SCORES : Assignment.Task.PHASES);
    if (asked.filter(Assignment::unsubmitted).isPresent()
        || !Completion.of(work, rater, task, lanes).isEnough()) {
      return STARTED;
    }
    return begun.filter(Assessment::isSigned).isPresent() ? SIGNED : DONE;
  }
}
