package org.preceptor.app.report;

import java.time.ZoneId;
import java.util.Map;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.timeline.Time;

/**
 * What a report is made from.
 *
 * @param stills JPEG files by the moment that they show; a comment without one is printed bare
 * @param zone in which signing times are given
 */
public record Report(CaseWork work, Map<Time, byte[]> stills, ZoneId zone) {
  public Report {
    stills = Map.copyOf(stills);
  }
}
