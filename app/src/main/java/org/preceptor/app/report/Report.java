package org.preceptor.app.report;

import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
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
}
