package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.SafetyCheck;

/**
 * One rater's judgement of a safety check, as a report prints it.
 *
 * @param rater unless that is plain
 */
record CheckFindings(
    String name,
    @Nullable String rater,
    @Nullable Headline outcome,
    List<Rated> criteria,
    List<Side> sides) {
  /** A criterion's points, and what they stand for. */
  record Rated(String criterion, String points, String anchor) {}

  /** A still, as a JPEG file in Base64. */
  record Side(String caption, String still) {}

  /** Those for which a rater has given anything, or picked a still. */
  static List<CheckFindings> all(Report report) {
    CaseWork work = report.work();
    List<Author> raters =
        Stream.concat(
                work.assessments().stream().map(Assessment::rater),
                work.marks().stream()
                    .map(AuthoredMarks::author)
                    .filter(author -> work.assessmentBy(author).isEmpty()))
            .toList();
    return work.subject().procedure().checks().stream()
        .flatMap(check -> raters.stream().map(rater -> of(check, rater, report)))
        .filter(each -> each.outcome != null || each.hasCriteria() || !each.sides.isEmpty())
        .toList();
  }

  boolean hasCriteria() {
    return !criteria.isEmpty();
  }

  private static CheckFindings of(SafetyCheck check, Author rater, Report report) {
    CheckRating rating =
        report
            .work()
            .assessmentBy(rater)
            .map(each -> each.debrief().rating(check.id()))
            .orElse(CheckRating.NONE);
    List<Rated> criteria = new ArrayList<>();
    for (SafetyCheck.Criterion criterion : check.criteria()) {
      Integer points = rating.points().get(criterion.name());
      if (points != null) {
        criteria.add(
            new Rated(
                criterion.name(),
                points + " of " + SafetyCheck.POINTS.max(),
                criterion.anchors().get(points)));
      }
    }
    return new CheckFindings(
        check.name(),
        report.nameOf(rater).orElse(null),
        Headline.of(check, rating).orElse(null),
        criteria,
        check.views().stream().flatMap(view -> sides(check, view, rater, report)).toList());
  }

  private static Stream<Side> sides(SafetyCheck check, String view, Author rater, Report report) {
    return report.work().marksBy(rater).in(Lane.CHECKS).marks().stream()
        .filter(mark -> mark.label().equals(check.still(view).label()))
        .map(mark -> new ReportedMark(rater, mark))
        .flatMap(
            picked ->
                picked.stillsAmong(report.stills()).stream()
                    .map(still -> new Side(view + " · " + picked.clock(), still)));
  }
}
