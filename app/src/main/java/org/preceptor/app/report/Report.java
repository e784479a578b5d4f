package org.preceptor.app.report;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.history.EarlierCase;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.timeline.Time;

/**
 * What a report is made from.
 *
 * @param stills JPEG files by the moment that they show; a comment without one is printed bare
 * @param earlier the trainee's signed cases before this one, oldest first
 * @param zone in which signing times are given
 * @param seal what the work and the stills were taken from, if it is a signed version
 */
public record Report(
    CaseWork work,
    Map<Time, byte[]> stills,
    List<EarlierCase> earlier,
    ZoneId zone,
    Optional<SignedReport> seal) {
  public Report {
    stills = Map.copyOf(stills);
    earlier = List.copyOf(earlier);
  }

  public Report(CaseWork work, Map<Time, byte[]> stills, ZoneId zone) {
    this(work, stills, List.of(), zone, Optional.empty());
  }

  /** As it was signed, with no stills yet. */
  public static Report of(SignedReport seal) {
    return new Report(seal.asSigned(), Map.of(), seal.earlier(), seal.zone(), Optional.of(seal));
  }

  /** The case as it stands, which nobody's signature covers, with no stills yet. */
  public static Report unsigned(CaseWork work) {
    return new Report(
        work.withAssessments(work.assessments().stream().map(Assessment::unsigned).toList()),
        Map.of(),
        ZoneId.systemDefault());
  }

  /** With as much of its work as {@code shown} lets the reader see. */
  public Report showing(UnaryOperator<CaseWork> shown) {
    return new Report(shown.apply(work), stills, earlier, zone, seal);
  }

  /** An author's name, unless they are the report's only rater. */
  Optional<String> nameOf(Author author) {
    List<Assessment> reviews = work.reviews();
    return reviews.size() == 1 && reviews.get(0).rater().is(author)
        ? Optional.empty()
        : Optional.of(author.name());
  }

  public Report withStills(Map<Time, byte[]> taken) {
    return new Report(work, taken, earlier, zone, seal);
  }

  public Report after(List<EarlierCase> cases) {
    return new Report(work, stills, cases, zone, seal);
  }
}
