package org.preceptor.app.jobs;

import java.nio.file.Path;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Time;
import org.preceptor.store.features.FeatureFile;

/** The file of one case's imported features. */
public record CaseFeatures(String caseId, Path file, long durationMicros) implements CaseSource {
  /** A case with no video is as long as its features. */
  public static CaseFeatures of(Case subject, FeatureFile features) {
    Time duration = subject.hasVideo() ? subject.duration() : features.outline().duration();
    return new CaseFeatures(subject.label().text(), features.path(), duration.micros());
  }
}
