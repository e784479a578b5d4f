package org.preceptor.app.workflow.benchmark;

import java.util.Optional;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.timeline.Track;

/** How far one rater is with one case. */
public enum RaterProgress {
  /** It is not theirs, and they have not touched it. */
  NONE("–"),
  WAITING("Waiting"),
  STARTED("Started"),
  /** Every item is answered, or most of the case has a phase, or both: whichever was asked for. */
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
  static RaterProgress of(
      Track track, Optional<Assessment> assessment, Case subject, Optional<Assignment.Task> task) {
    Optional<Assessment> begun = assessment.filter(each -> !each.isBlank());
    if (track.isEmpty() && begun.isEmpty()) {
      return task.isPresent() ? WAITING : NONE;
    }
    Assignment.Task asked =
        task.orElse(begun.isPresent() ? Assignment.Task.SCORES : Assignment.Task.PHASES);
    boolean scored =
        begun.filter(each -> each.scores().size() == subject.rubric().items().size()).isPresent();
    // Not all of it, since a rater leaves a gap where they cannot tell.
    boolean marked = 2 * track.labelled().micros() > subject.duration().micros();
    if ((asked.needsPhases() && !marked) || (asked.needsScores() && !scored)) {
      return STARTED;
    }
    return begun.filter(Assessment::isSigned).isPresent() ? SIGNED : DONE;
  }
}
