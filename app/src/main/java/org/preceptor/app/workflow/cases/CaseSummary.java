package org.preceptor.app.workflow.cases;

import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Time;

/**
 * A case as a list shows it.
 *
 * @param duration of its video or, without one, of its features or labels; zero if it has none
 * @param analysed whether a model has produced anything for it
 */
public record CaseSummary(Case subject, Time duration, Status status, boolean analysed) {
  /** How far people have come with a case. */
  public enum Status {
    /** Nobody has labelled or scored it. */
    NEW,
    /** It has phases or an assessment, but nothing is signed. */
    STARTED,
    /** Somebody has signed an assessment. */
    SIGNED;

    public static Status of(CaseWork work) {
      if (work.assessments().stream().anyMatch(Assessment::isSigned)) {
        return SIGNED;
      }
      boolean untouched =
          work.tracks().stream().allMatch(each -> each.track().isEmpty())
              && work.assessments().stream().allMatch(Assessment::isBlank);
      return untouched ? NEW : STARTED;
    }
  }
}
