package org.preceptor.store.domain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The phases of one case: segments in order of time that never overlap. A gap is unlabelled, which
 * is not a phase. Edits return a new track, in which touching segments of equal label are joined.
 */
public record Track(List<Segment> segments) {
  public static final Track EMPTY = new Track(List.of());

  public Track {
    segments = List.copyOf(segments);
    for (int i = 1; i < segments.size(); i++) {
      if (segments.get(i).start().isBefore(segments.get(i - 1).end())) {
        throw new IllegalArgumentException("Segments overlap or are out of order at index " + i);
      }
    }
  }

  /** A track of these segments, in any order, with touching ones of equal label joined. */
  public static Track joining(Collection<Segment> segments) {
    List<Segment> joined = new ArrayList<>();
    for (Segment next : segments.stream().sorted(Comparator.comparing(Segment::start)).toList()) {
      int last = joined.size() - 1;
      if (last >= 0 && continues(joined.get(last), next)) {
        joined.set(last, next.over(joined.get(last).start(), next.end()).orElseThrow());
      } else {
        joined.add(next);
      }
    }
    return new Track(joined);
  }

  public boolean isEmpty() {
    return segments.isEmpty();
  }

  /** Where the last segment ends, or zero. */
  public Time end() {
    return isEmpty() ? Time.ZERO : segments.get(segments.size() - 1).end();
  }

  /** The segment that holds this moment, unless it is unlabelled. */
  public Optional<Segment> at(Time time) {
    int low = 0;
    int high = segments.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      Segment segment = segments.get(middle);
      if (segment.range().contains(time)) {
        return Optional.of(segment);
      } else if (time.isBefore(segment.start())) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return Optional.empty();
  }

  /** Every moment at which a segment starts or ends, in order. */
  public List<Time> boundaries() {
    return segments.stream().flatMap(s -> Stream.of(s.start(), s.end())).distinct().toList();
  }

  /** The time spent in each phase, by id, in order of first appearance. */
  public Map<String, Time> durations() {
    Map<String, Time> totals = new LinkedHashMap<>();
    segments.forEach(s -> totals.merge(s.phase(), s.range().length(), Time::plus));
    return totals;
  }

  /** Labels from {@code time} up to the next boundary, or to {@code caseEnd} if there is none. */
  public Track startPhase(String phase, Time time, Time caseEnd) {
    return TimeRange.between(time, boundaryAfter(time).orElse(caseEnd).min(caseEnd))
        .map(range -> set(range, phase))
        .orElse(this);
  }

  /** Labels a range, whatever it held. */
  public Track set(TimeRange range, String phase) {
    List<Segment> kept = outside(range);
    kept.add(new Segment(phase, range));
    return joining(kept);
  }

  /** Makes a range unlabelled. */
  public Track clear(TimeRange range) {
    return joining(outside(range));
  }

  /** Gives another phase to the segment that holds {@code time}, if there is one. */
  public Track relabel(Time time, String phase) {
    return at(time).map(segment -> set(segment.range(), phase)).orElse(this);
  }

  /**
   * Moves the boundary at {@code from}, if there is one, no further than the boundaries on either
   * side. A segment that is squeezed to nothing is removed.
   */
  public Track moveBoundary(Time from, Time to) {
    Time earliest = boundaries().stream().filter(from::isAfter).reduce(Time::max).orElse(Time.ZERO);
    Time target = to.max(earliest).min(boundaryAfter(from).orElse(to.max(from)));
    UnaryOperator<Time> moved = edge -> edge.equals(from) ? target : edge;
    return joining(
        segments.stream()
            .flatMap(s -> s.over(moved.apply(s.start()), moved.apply(s.end())).stream())
            .toList());
  }

  private Optional<Time> boundaryAfter(Time time) {
    return boundaries().stream().filter(time::isBefore).findFirst();
  }

  private List<Segment> outside(TimeRange range) {
    List<Segment> kept = new ArrayList<>();
    for (Segment segment : segments) {
      segment.over(segment.start(), segment.end().min(range.start())).ifPresent(kept::add);
      segment.over(segment.start().max(range.end()), segment.end()).ifPresent(kept::add);
    }
    return kept;
  }

  private static boolean continues(Segment first, Segment second) {
    return first.end().equals(second.start())
        && first.phase().equals(second.phase())
        && first.confidence().equals(second.confidence());
  }
}
