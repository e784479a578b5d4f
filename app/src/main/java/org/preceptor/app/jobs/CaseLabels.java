package org.preceptor.app.jobs;

import java.util.List;
import org.preceptor.store.domain.timeline.TimeRange;

/** A case with no video, of which a job has only the labels. */
public record CaseLabels(String caseId, long durationMicros) implements CaseSource {
  @Override
  public List<TimeRange> takeovers() {
    return List.of();
  }
}
