package org.preceptor.app.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Debrief;

/**
 * What a trainee reads first of one rater's assessment.
 *
 * @param rater when there are several
 */
record RaterSummary(
    @Nullable String rater, List<Headline> headlines, List<Goal> goals, List<Goal> carried) {
  /** A goal and, if it was carried over, whether it was met. */
  record Goal(List<Passage> words, boolean met) {}

  static List<RaterSummary> all(CaseWork work) {
    return work.reviews().stream()
        .map(each -> of(each, work))
        .filter(each -> each.hasHeadlines() || each.hasGoals() || each.hasCarried())
        .toList();
  }

  boolean hasHeadlines() {
    return !headlines.isEmpty();
  }

  boolean hasGoals() {
    return !goals.isEmpty();
  }

  boolean hasCarried() {
    return !carried.isEmpty();
  }

  private static RaterSummary of(Assessment assessment, CaseWork work) {
    Debrief debrief = assessment.debrief();
    return new RaterSummary(
        work.reviews().size() > 1 ? assessment.rater().name() : null,
        Headline.of(assessment, work.subject()),
        debrief.goals().stream().map(goal -> new Goal(Passage.of(goal), false)).toList(),
        debrief.carriedGoals().stream()
            .map(goal -> new Goal(Passage.of(goal.text()), goal.met()))
            .toList());
  }
}
