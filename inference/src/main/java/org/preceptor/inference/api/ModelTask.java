package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** What a model computes. */
public enum ModelTask {
  /** HTT-Net: a timeline of phases, with its attention to the procedure's descriptions. */
  PHASES,
  /** Hi-GaTA: a draft report, with predicted scores. */
  REPORTS,
  /** Sur40k: a feature for each clip of a video, for a report model to build on. */
  ENCODER;

  /** The kinds that have something to say about a case. */
  public static List<ModelTask> analysing() {
    return List.of(PHASES, REPORTS);
  }

  /** The name used in files and on the command line. */
  @JsonValue
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
