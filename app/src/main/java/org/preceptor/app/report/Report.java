package org.preceptor.app.report;

import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.timeline.Time;

/**
 * What a report is made from.
 *
 * @param stills JPEG files by the moment that they show; a comment without one is printed bare
 * @param zone in which signing times are given
 * @param seal what the work and the stills were taken from, if it is a signed version
 */
public record Report(
    CaseWork work, Map<Time, byte[]> stills, ZoneId zone, Optional<SignedReport> seal) {
  public Report {
    stills = Map.copyOf(stills);
  }

  public Report(CaseWork work, Map<Time, byte[]> stills, ZoneId zone) {
    this(work, stills, zone, Optional.empty());
  }

  /** As it was signed, with no stills yet. */
  public static Report of(SignedReport seal) {
    return new Report(seal.asSigned(), Map.of(), seal.zone(), Optional.of(seal));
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
    return new Report(shown.apply(work), stills, zone, seal);
  }

  public Report withStills(Map<Time, byte[]> taken) {
    return new Report(work, taken, zone, seal);
  }
}
