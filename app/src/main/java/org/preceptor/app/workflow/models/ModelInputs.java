package org.preceptor.app.workflow.models;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.app.jobs.CaseSource;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.workflow.project.FeatureShelf;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.TimeRange;

/** Finds what a model is given of a case: its video, or its imported features of one name. */
public record ModelInputs(FeatureShelf shelf, Optional<String> features) {
  public boolean exist(Case subject) {
    return features.map(name -> shelf.find(name, subject).isPresent()).orElse(subject.hasVideo());
  }

  /** Only for a case whose inputs {@link #exist}. */
  public CaseSource of(Case subject, List<TimeRange> takeovers) {
    return features.isPresent()
        ? CaseFeatures.of(subject, shelf.place(features.get(), subject), takeovers)
        : CaseVideo.of(subject).withTakeovers(takeovers);
  }

  /** What they are, to follow "has" or "has no". */
  public String noun() {
    return noun(features);
  }

  public static String noun(Optional<String> features) {
    return features.map(name -> "features called \"" + name + "\"").orElse("video");
  }
}
