package org.preceptor.app.jobs;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Where a job finds what a model is given of one case. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "source")
@JsonSubTypes({
  @JsonSubTypes.Type(value = CaseVideo.class, name = "video"),
  @JsonSubTypes.Type(value = CaseFeatures.class, name = "features")
})
public sealed interface CaseSource permits CaseVideo, CaseFeatures {
  /** The case's label when the job began. */
  String caseId();

  long durationMicros();
}
