package org.preceptor.inference.httnet;

import java.util.List;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.train.TrainValidation;

/**
 * The case whose timeline the user watches take shape: the first to check with, if there is one.
 */
record PreviewCase(TrainingCase subject, ProcedureText procedure, Rate rate) {
  /** Of things that belong to the cases, this one's. */
  static <T> T among(TrainValidation<T> cases) {
    return (cases.validation().isEmpty() ? cases.training() : cases.validation()).get(0);
  }

  TrainingEvent.Sample beside(Timeline timeline) {
    return new TrainingEvent.SampleTimeline(
        subject.id(),
        subject.phases(),
        timeline.segments(procedure, List.of(), rate, subject.input().durationMicros(), 1).stream()
            .map(each -> new TrainingCase.Span(each.phase(), each.startMicros(), each.endMicros()))
            .toList());
  }
}
