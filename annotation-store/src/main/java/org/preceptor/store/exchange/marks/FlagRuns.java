package org.preceptor.store.exchange.marks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.FrameClock;

/** Joins what is said of a label frame by frame, in order of time, into stretches. */
final class FlagRuns {
  private final LaneLabel what;
  private final List<TimeRange> looked = new ArrayList<>();
  private final List<TimeRange> flagged = new ArrayList<>();

  FlagRuns(LaneLabel what) {
    this.what = what;
  }

  void add(TimeRange frame, boolean present) {
    extend(looked, frame);
    if (present) {
      extend(flagged, frame);
    }
  }

  /** {@code every} is how often its author looked, if not at each frame. */
  static MarkSet marksOf(Collection<FlagRuns> labels, Optional<Time> every) {
    return new MarkSet(
        labels.stream()
            .flatMap(each -> each.flagged.stream().map(run -> Mark.over(each.what, run)))
            .toList(),
        labels.stream()
            .map(
                each ->
                    new Coverage(
                        each.what.lane(), each.what.label(), Mark.Layer.FLAGS, each.looked, every))
            .toList());
  }

  /** The time from the start of one frame to the start of a later one. */
  static TimeRange span(FrameClock clock, long first, long next) {
    return TimeRange.between(clock.startOf(first), clock.startOf(next))
        .orElseThrow(
            () ->
                new BadInputException(
                    "Frame " + first + " takes no time in the video. Pass --fps."));
  }

  private static void extend(List<TimeRange> runs, TimeRange next) {
    int last = runs.size() - 1;
    if (last >= 0 && runs.get(last).end().equals(next.start())) {
      runs.set(last, new TimeRange(runs.get(last).start(), next.end()));
    } else {
      runs.add(next);
    }
  }
}
