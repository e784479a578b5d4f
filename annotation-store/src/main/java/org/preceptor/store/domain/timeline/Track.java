package org.preceptor.store.domain.timeline;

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
 * is not a phase. Edits return a new track. Where an edit makes segments of equal label touch, they
 * are joined, so only {@link #split} leaves a boundary within one phase.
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

  /** How much time is labelled. */
  public Time labelled() {
    return segments.stream().map(s -> s.range().length()).reduce(Time.ZERO, Time::plus);
  }

  /** The segment that holds this moment, unless it is unlabelled. */
  public Optional<Segment> at(Time time) {
    return numbered(firstEndingAfter(time)).filter(segment -> segment.range().contains(time));
  }

  /** The segments that overlap a range, whole. */
  public List<Segment> within(TimeRange range) {
    int last = firstEndingAfter(range.end());
    boolean overlaps = numbered(last).filter(s -> s.start().isBefore(range.end())).isPresent();
    return segments.subList(firstEndingAfter(range.start()), overlaps ? last + 1 : last);
  }

  /**
   * A segment for each stay in a phase, which no split or unlabelled gap ends, but only another
   * phase.
   */
  public List<Segment> visits() {
    List<Segment> visits = new ArrayList<>();
    for (Segment next : segments) {
      int last = visits.size() - 1;
      boolean same = last >= 0 && visits.get(last).phase().equals(next.phase());
      Time start = same ? visits.remove(last).start() : next.start();
      visits.add(new Segment(next.phase(), new TimeRange(start, next.end())));
    }
    return visits;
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
    return replace(range, List.of(new Segment(phase, range)));
  }

  /** Makes a range unlabelled. */
  public Track clear(TimeRange range) {
    return replace(range, List.of());
  }

  /** Makes a range read as it does in another track, but without any confidences. */
  public Track adopt(Track source, TimeRange range) {
    List<Segment> copies =
        source.within(range).stream()
            .flatMap(s -> s.over(s.start().max(range.start()), s.end().min(range.end())).stream())
            .map(s -> new Segment(s.phase(), s.range()))
            .toList();
    return replace(range, joining(copies).segments());
  }

  /** Cuts the segment that holds {@code time} into two of the same phase. */
  public Track split(Time time) {
    return new Track(
        segments.stream()
            .flatMap(
                s ->
                    s.range().contains(time)
                        ? Stream.concat(
                            s.over(s.start(), time).stream(), s.over(time, s.end()).stream())
                        : Stream.of(s))
            .toList());
  }

  /** Extends the previous segment over the one that holds {@code time}, and any gap between. */
  public Track mergeIntoPrevious(Time time) {
    return mergeInto(-1, time);
  }

  /** Extends the next segment back over the one that holds {@code time}, and any gap between. */
  public Track mergeIntoNext(Time time) {
    return mergeInto(1, time);
  }

  /**
   * Moves the boundary at {@code from}, if there is one, no further than the boundaries on either
   * side. A segment that is squeezed to nothing is removed.
   */
  public Track moveBoundary(Time from, Time to) {
    Time target = reach(from, to);
    boolean wasSplit = joinedAt(segments, from).size() < segments.size();
    List<Segment> moved = withEdges(edge -> edge.equals(from) ? target : edge).segments();
    boolean onlyTheSplitMoved = wasSplit && moved.size() == segments.size();
    return new Track(onlyTheSplitMoved ? moved : joinedAt(moved, target));
  }

  /** How near to {@code to} the boundary at {@code from} can be moved. */
  public Time reach(Time from, Time to) {
    Time earliest = boundaries().stream().filter(from::isAfter).reduce(Time::max).orElse(Time.ZERO);
    return to.max(earliest).min(boundaryAfter(from).orElse(to.max(from)));
  }

  /**
   * Moves every boundary by a rule that keeps their order, such as snapping to frames. A segment
   * that is squeezed to nothing is removed.
   */
  public Track withEdges(UnaryOperator<Time> rule) {
    return new Track(
        segments.stream()
            .flatMap(s -> s.over(rule.apply(s.start()), rule.apply(s.end())).stream())
            .toList());
  }

  private Track mergeInto(int side, Time time) {
    Optional<Segment> merged = at(time);
    Optional<Segment> neighbour = numbered(firstEndingAfter(time) + side);
    if (merged.isEmpty() || neighbour.isEmpty()) {
      return this;
    }
    Time start = merged.get().start().min(neighbour.get().start());
    Time end = merged.get().end().max(neighbour.get().end());
    return set(new TimeRange(start, end), neighbour.get().phase());
  }

  private Track replace(TimeRange range, List<Segment> inside) {
    List<Segment> all = outside(range);
    all.addAll(inside);
    all.sort(Comparator.comparing(Segment::start));
    return new Track(joinedAt(joinedAt(all, range.start()), range.end()));
  }

  private static List<Segment> joinedAt(List<Segment> ordered, Time boundary) {
    List<Segment> joined = new ArrayList<>(ordered);
    for (int i = 1; i < joined.size(); i++) {
      if (joined.get(i).start().equals(boundary) && continues(joined.get(i - 1), joined.get(i))) {
        Segment second = joined.remove(i);
        joined.set(i - 1, second.over(joined.get(i - 1).start(), second.end()).orElseThrow());
        break;
      }
    }
    return joined;
  }

  private int firstEndingAfter(Time time) {
    return TimeRange.firstEndingAfter(segments, Segment::end, time);
  }

  private Optional<Segment> numbered(int index) {
    return index >= 0 && index < segments.size()
        ? Optional.of(segments.get(index))
        : Optional.empty();
  }

  private Optional<Time> boundaryAfter(Time time) {
    return numbered(firstEndingAfter(time)).map(s -> s.start().isAfter(time) ? s.start() : s.end());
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
