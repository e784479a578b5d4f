package org.preceptor.app.jobs;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Where a job finds what a model is given of one case. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "source")
@JsonSubTypes({
  @JsonSubTypes.Type(value = CaseVideo.class, name = "video"),
  @JsonSubTypes.Type(value = CaseFeatures.class, name = "features"),
  @JsonSubTypes.Type(value = CaseLabels.class, name = "labels")
})
public sealed interface CaseSource permits CaseVideo, CaseFeatures, CaseLabels {
  /** The case's label when the job began. */
  String caseId();

  long durationMicros();

  /** The stretches that a report model must not see, as they are not the trainee's. */
  List<TimeRange> takeovers();

  /** What the trainee did, on a clock of its own. */
  default Excerpt traineesPart() {
    return Excerpt.without(takeovers(), new Time(durationMicros()));
  }
}
