package org.preceptor.app.jobs;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.features.FeatureFile;

/** The file of one case's imported features. */
public record CaseFeatures(String caseId, Path file, long durationMicros, List<TimeRange> takeovers)
    implements CaseSource {
  public CaseFeatures {
    takeovers = List.copyOf(takeovers);
  }

  /** A case with no video is as long as its features. */
  public static CaseFeatures of(Case subject, FeatureFile features, List<TimeRange> takeovers) {
    Time duration = subject.hasVideo() ? subject.duration() : features.outline().duration();
    return new CaseFeatures(subject.label().text(), features.path(), duration.micros(), takeovers);
  }
}
