package org.preceptor.store.exchange.marks;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.table.TextTable;

/** The frames on which marks lie. */
record MarkedFrames(FrameClock clock) {
  /** Every {@code step}th frame that starts within some time. */
  long[] within(List<TimeRange> ranges, long step) {
    long[] frames =
        TimeRange.union(ranges).stream()
            .flatMapToLong(
                range -> {
                  long end = clock.firstFrom(range.end());
                  return LongStream.iterate(
                      clock.firstFrom(range.start()), frame -> frame < end, frame -> frame + step);
                })
            .limit(TextTable.MAX_ROWS)
            .toArray();
    if (frames.length == TextTable.MAX_ROWS) {
      throw new BadInputException(
          "That would be more than %d rows in one file. Pass a lower --fps."
              .formatted(TextTable.MAX_ROWS));
    }
    return frames;
  }

  /** The marks, with each moment as long as the frame that it is on. */
  MarkSet onWholeFrames(MarkSet marks) {
    return new MarkSet(
        marks.marks().stream()
            .map(mark -> mark.end().isPresent() ? mark : mark.during(frameAt(mark)))
            .toList(),
        marks.coverage());
  }

  /** The time in which something is said: what was looked through, and what was marked. */
  static List<TimeRange> said(MarkSet marks) {
    return Stream.concat(
            marks.lookedThrough().ranges().stream(), marks.marks().stream().map(Mark::range))
        .toList();
  }

  private TimeRange frameAt(Mark moment) {
    long next = clock.firstFrom(moment.range().end());
    return FlagRuns.span(clock, Math.max(0, next - 1), Math.max(1, next));
  }
}
