package org.preceptor.inference.api;

import java.util.List;

/** What a training run tells of itself besides its progress. Its stages are counted from 1. */
public sealed interface TrainingEvent {
  /**
   * A stage begins, or is taken up again.
   *
   * @param restored the steps that its checkpoint already held
   */
  record Began(int stage, String activity, int steps, int restored) implements TrainingEvent {}

  /** The mean loss over the steps since the last such event. */
  record Loss(int stage, int step, double value) implements TrainingEvent {}

  /** The error on the validation cases. Lower is better. */
  record Checked(int stage, int step, double error) implements TrainingEvent {}

  /** The device ran out of memory, so each step is now worked in this many pieces. */
  record Shrunk(int stage, int pieces) implements TrainingEvent {}

  /** A stage is over, after fewer steps than planned if validation stopped improving. */
  record Finished(int stage, int steps) implements TrainingEvent {}

  /** What the model makes of one case so far, beside what people recorded. */
  sealed interface Sample extends TrainingEvent {
    String caseId();
  }

  /** A sample of a phase model. */
  record SampleTimeline(
      String caseId, List<TrainingCase.Span> reference, List<TrainingCase.Span> predicted)
      implements Sample {}

  /** A sample of a model that writes or matches text. */
  record SampleText(String caseId, String reference, String predicted) implements Sample {}
}
