package org.preceptor.store.exchange.phases;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Stretches made into one line. One that lies within another is set aside. Of two that share only
 * their ends, the later keeps the shared time, and the earlier is also set aside whole.
 *
 * @param line in order, and apart
 */
public record Overlaps(List<Stretch> line, List<Stretch> setAside) {
  /** Ends that were rounded to frames cross by this much without meaning anything. */
  private static final Time SLACK = Time.ofSeconds(0.1);

  private static final Comparator<Stretch> EARLIER_THEN_LONGER =
      Comparator.comparing((Stretch each) -> each.range().start())
          .thenComparing(each -> each.range().end(), Comparator.reverseOrder());

  public static Overlaps among(List<Stretch> stretches) {
    Deque<Stretch> line = new ArrayDeque<>();
    List<Stretch> setAside = new ArrayList<>();
    for (Stretch next : stretches.stream().sorted(EARLIER_THEN_LONGER).toList()) {
      Stretch last = line.peekLast();
      Time start = next.range().start();
      if (last == null || !start.isBefore(last.range().end())) {
        line.add(next);
      } else if (next.range().end().isAfter(last.range().end())) {
        if (last.range().end().minus(start).isAfter(SLACK) && !last.label().equals(next.label())) {
          setAside.add(last);
        }
        line.removeLast();
        line.add(
            new Stretch(last.label(), new TimeRange(last.range().start(), start), last.place()));
        line.add(next);
      } else if (!next.label().equals(last.label()) || !next.range().equals(last.range())) {
        setAside.add(next);
      }
    }
    return new Overlaps(List.copyOf(line), List.copyOf(setAside));
  }
}
