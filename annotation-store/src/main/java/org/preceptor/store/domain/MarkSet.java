package org.preceptor.store.domain;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.Mark.Layer;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/**
 * Marks on one case, in any of its lanes, and the time that was looked through for them.
 *
 * @param marks in order of time, and none twice. They may overlap.
 * @param coverage at most one for each label and layer
 */
public record MarkSet(List<Mark> marks, List<Coverage> coverage) {
  public static final int MAX_MARKS = 200_000;

  private static final Comparator<Coverage> BY_LABEL =
      Comparator.comparing(Coverage::lane)
          .thenComparing(Coverage::label)
          .thenComparing(Coverage::layer);

  public static final MarkSet EMPTY = new MarkSet(List.of(), List.of());

  private record Key(LaneLabel what, Layer layer) {
    static Key of(Coverage looked) {
      return new Key(looked.laneLabel(), looked.layer());
    }
  }

  public MarkSet {
    marks =
        isInStrictOrder(marks)
            ? List.copyOf(marks)
            : marks.stream().distinct().sorted(Mark.IN_TIME).toList();
    coverage =
        coverage.stream()
            .filter(each -> !each.ranges().isEmpty())
            .collect(groupingBy(Key::of))
            .values()
            .stream()
            .map(Coverage::joined)
            .sorted(BY_LABEL)
            .toList();
    if (marks.size() > MAX_MARKS) {
      throw new BadInputException(
          "One author has at most %d marks on a case, not %d.".formatted(MAX_MARKS, marks.size()));
    }
  }

  /** All that any of them holds. */
  public static MarkSet of(List<MarkSet> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : new MarkSet(
            parts.stream().flatMap(each -> each.marks.stream()).toList(),
            parts.stream().flatMap(each -> each.coverage.stream()).toList());
  }

  /** The ids of the lanes that it has anything in, in their alphabet's order. */
  public List<String> lanes() {
    return Stream.concat(marks.stream().map(Mark::lane), coverage.stream().map(Coverage::lane))
        .distinct()
        .sorted()
        .toList();
  }

  /** In order of time. */
  public List<Comment> comments() {
    return marks.stream()
        .filter(each -> each.lane().equals(Lane.COMMENTS))
        .map(Comment::of)
        .toList();
  }

  /** Where the supervisor operated instead of the trainee, in order and apart. */
  public List<TimeRange> takeovers() {
    return TimeRange.union(
        marks.stream().filter(each -> each.lane().equals(Lane.OPERATOR)).map(Mark::range).toList());
  }

  /** With these comments, and no others. */
  public MarkSet withComments(List<Comment> comments) {
    return inLanes(lane -> !lane.equals(Lane.COMMENTS))
        .plus(new MarkSet(comments.stream().map(Comment::toMark).toList(), List.of()));
  }

  /** With these takeovers, joined where they touch, and no others. */
  public MarkSet withTakeovers(List<TimeRange> ranges) {
    return inLanes(lane -> !lane.equals(Lane.OPERATOR))
        .plus(
            new MarkSet(
                TimeRange.union(ranges).stream()
                    .map(range -> Mark.over(Lane.SUPERVISOR, range))
                    .toList(),
                List.of()));
  }

  /** Without comments and takeovers. */
  public MarkSet withoutFeedback() {
    return inLanes(lane -> !Lane.isFeedback(lane));
  }

  /** Whether any mark is about a rubric item. */
  public boolean namesItems() {
    return marks.stream().anyMatch(each -> each.detail().item().isPresent());
  }

  /** Whether any mark was adopted from a model. */
  public boolean isAssisted() {
    return marks.stream().anyMatch(each -> each.detail().begunFrom().isPresent());
  }

  /** Without the lanes in which anything was adopted, since a gap there is the model's too. */
  public MarkSet unassisted() {
    Set<String> assisted =
        marks.stream()
            .filter(each -> each.detail().begunFrom().isPresent())
            .map(Mark::lane)
            .collect(Collectors.toSet());
    return inLanes(lane -> !assisted.contains(lane));
  }

  /** Its notes, each after its time, as plain text. */
  public String wording() {
    return marks.stream()
        .flatMap(
            each ->
                each
                    .detail()
                    .note()
                    .map(
                        note ->
                            (each.end().isPresent() ? each.range().clock() : each.start().clock())
                                + " "
                                + note)
                    .stream())
        .collect(joining("\n"))
        .strip();
  }

  /** Under other labels, in any lanes, and without those for which there is none. */
  public MarkSet relabelled(Function<LaneLabel, Optional<LaneLabel>> rule) {
    Map<LaneLabel, Optional<LaneLabel>> found = new HashMap<>();
    return new MarkSet(
        marks.stream()
            .flatMap(each -> found.computeIfAbsent(each.laneLabel(), rule).map(each::as).stream())
            .toList(),
        coverage.stream()
            .flatMap(each -> found.computeIfAbsent(each.laneLabel(), rule).map(each::as).stream())
            .toList());
  }

  public MarkSet with(Mark mark) {
    return plus(new MarkSet(List.of(mark), List.of()));
  }

  public MarkSet without(Mark mark) {
    return new MarkSet(marks.stream().filter(each -> !each.equals(mark)).toList(), coverage);
  }

  MarkSet inLanes(Predicate<String> wanted) {
    List<Mark> kept = marks.stream().filter(each -> wanted.test(each.lane())).toList();
    List<Coverage> looked = coverage.stream().filter(each -> wanted.test(each.lane())).toList();
    return kept.size() == marks.size() && looked.size() == coverage.size()
        ? this
        : new MarkSet(kept, looked);
  }

  /** Whether it says nothing: not even that something is absent. */
  public boolean isEmpty() {
    return marks.isEmpty() && coverage.isEmpty();
  }

  /** The labels that were marked or looked for. */
  public Set<LaneLabel> labels() {
    return Set.copyOf(
        Stream.concat(
                marks.stream().map(Mark::laneLabel), coverage.stream().map(Coverage::laneLabel))
            .toList());
  }

  public Presence presence(LaneLabel what) {
    return new Presence(this, what);
  }

  /** The time in which a label is marked, by a flag or by a box. */
  public TimeSet timeOf(LaneLabel what) {
    return new TimeSet(
        marks.stream().filter(each -> each.laneLabel().equals(what)).map(Mark::range).toList());
  }

  public TimeSet lookedFor(LaneLabel what, Layer layer) {
    return coverage.stream()
        .filter(each -> Key.of(each).equals(new Key(what, layer)))
        .findFirst()
        .map(each -> new TimeSet(each.ranges()))
        .orElse(TimeSet.EMPTY);
  }

  /** The time that was looked through for any label. */
  public TimeSet lookedThrough() {
    return new TimeSet(coverage.stream().flatMap(each -> each.ranges().stream()).toList());
  }

  /** How far its marks, and the time looked through, reach. */
  public Time end() {
    return Stream.concat(marks.stream().map(Mark::range), lookedThrough().ranges().stream())
        .map(TimeRange::end)
        .reduce(Time.ZERO, Time::max);
  }

  /** How often each label is marked, such as "Grasper 12, Hook 3". */
  public String inWords() {
    return marks.isEmpty()
        ? "nothing marked"
        : marks.stream()
            .collect(groupingBy(Mark::label, TreeMap::new, counting()))
            .entrySet()
            .stream()
            .map(each -> each.getKey() + " " + each.getValue())
            .collect(joining(", "));
  }

  public MarkSet in(String lane) {
    return inLanes(lane::equals);
  }

  public MarkSet in(Layer layer) {
    return new MarkSet(
        marks.stream().filter(each -> each.layer() == layer).toList(),
        coverage.stream().filter(each -> each.layer() == layer).toList());
  }

  /** Without all that is from a time on. */
  public MarkSet until(Time end) {
    TimeSet later = new TimeSet(TimeRange.between(end, end()).stream().toList());
    return new MarkSet(
        marks.stream().flatMap(mark -> outside(mark, later)).toList(),
        coverage.stream().map(each -> each.without(later)).toList());
  }

  /** The same, that much later. */
  public MarkSet after(Time delay) {
    return new MarkSet(
        marks.stream().map(mark -> mark.after(delay)).toList(),
        coverage.stream().map(each -> each.after(delay)).toList());
  }

  /** All that either holds. */
  public MarkSet plus(MarkSet more) {
    return of(List.of(this, more));
  }

  /** With newer marks, which take the place of these wherever they looked for the same thing. */
  public MarkSet updatedBy(MarkSet newer) {
    Map<Key, TimeSet> looked =
        newer.coverage.stream().collect(toMap(Key::of, each -> new TimeSet(each.ranges())));
    List<Mark> kept =
        marks.stream()
            .flatMap(
                mark ->
                    outside(
                        mark,
                        looked.getOrDefault(
                            new Key(mark.laneLabel(), mark.layer()), TimeSet.EMPTY)))
            .toList();
    List<Coverage> beyond =
        coverage.stream()
            .map(each -> each.without(looked.getOrDefault(Key.of(each), TimeSet.EMPTY)))
            .toList();
    return new MarkSet(kept, beyond).plus(newer);
  }

  /**
   * As any part of another set is, which then needs no hashing to find a mark that is there twice.
   */
  private static boolean isInStrictOrder(List<Mark> marks) {
    Mark last = null;
    for (Mark mark : marks) {
      if (last != null && Mark.IN_TIME.compare(last, mark) >= 0) {
        return false;
      }
      last = mark;
    }
    return true;
  }

  private static Stream<Mark> outside(Mark mark, TimeSet time) {
    return time.overlaps(mark.range())
        ? time.gapsIn(mark.range()).stream().map(mark::during)
        : Stream.of(mark);
  }
}
