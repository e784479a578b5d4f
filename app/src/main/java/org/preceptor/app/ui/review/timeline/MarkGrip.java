package org.preceptor.app.ui.review.timeline;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The place at which a pointer has hold of a mark: a moment, or one end of a stretch. */
record MarkGrip(Mark mark, boolean atEnd) {
  private static final double REACH_PIXELS = 7;

  /** The nearest to {@code x}, if any is within reach. */
  static Optional<MarkGrip> near(Stream<Mark> marks, TimeScale scale, double x) {
    ToDoubleFunction<MarkGrip> distance = grip -> Math.abs(scale.x(grip.time()) - x);
    return marks
        .flatMap(
            mark ->
                Stream.concat(
                    Stream.of(new MarkGrip(mark, false)),
                    mark.end().stream().map(any -> new MarkGrip(mark, true))))
        .filter(grip -> distance.applyAsDouble(grip) <= REACH_PIXELS)
        .min(Comparator.comparingDouble(distance));
  }

  Time time() {
    return atEnd ? mark.range().end() : mark.start();
  }

  /** The mark with this place at another time, unless that would leave nothing of a stretch. */
  Optional<Mark> movedTo(Time time) {
    if (mark.end().isEmpty()) {
      return Optional.of(mark.moved(time, Optional.empty()));
    }
    return (atEnd
            ? TimeRange.between(mark.start(), time)
            : TimeRange.between(time, mark.range().end()))
        .map(mark::during);
  }
}
