package org.preceptor.app.workflow.models.analyse;

import java.util.List;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.path.GuidedPath;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Redoes one model's timeline of one case around a person's phases, in well under a second. */
public final class Guidance {
  private final GuidedPath path;

  public Guidance(PhaseEvidence evidence) {
    this.path = new GuidedPath(evidence);
  }

  /**
   * The model's timeline, which has the person's phases exactly wherever there are any. Its
   * confidence was calibrated without guidance, so it has none.
   */
  public Track around(Track marked) {
    List<Segment> segments =
        path
            .around(
                marked.segments().stream()
                    .map(
                        each ->
                            new TrainingCase.Span(
                                each.phase(), each.start().micros(), each.end().micros()))
                    .toList())
            .stream()
            .map(
                span ->
                    new Segment(
                        span.phase(),
                        new TimeRange(new Time(span.startMicros()), new Time(span.endMicros()))))
            .toList();
    Track guided = Track.joining(segments);
    for (Segment each : marked.segments()) {
      guided = guided.set(each.range(), each.phase());
    }
    return guided;
  }
}
