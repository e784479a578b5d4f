package org.preceptor.store.domain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One author's marks on one case, in all its lanes. */
public record AuthoredMarks(Author author, MarkSet marks) {
  /**
   * Each author's lanes together, in the order in which the authors began. A comment or a takeover
   * gives nobody a place ahead of those who marked what is to be seen.
   */
  public static List<AuthoredMarks> gather(List<LaneMarks> lanes) {
    Map<String, List<LaneMarks>> byAuthor = new LinkedHashMap<>();
    lanes.stream()
        .sorted(Comparator.comparing(each -> Lane.isFeedback(each.lane())))
        .forEach(
            each ->
                byAuthor
                    .computeIfAbsent(
                        each.author().kind() + " " + Names.key(each.author().name()),
                        any -> new ArrayList<>())
                    .add(each));
    return byAuthor.values().stream()
        .map(
            own ->
                new AuthoredMarks(
                    own.get(0).author(), MarkSet.of(own.stream().map(LaneMarks::marks).toList())))
        .toList();
  }

  /** Those lanes that hold anything. */
  public List<LaneMarks> byLane() {
    return marks.lanes().stream().map(this::in).toList();
  }

  public LaneMarks in(String lane) {
    return new LaneMarks(author, lane, marks.in(lane));
  }

  public AuthoredMarks map(UnaryOperator<MarkSet> change) {
    return new AuthoredMarks(author, change.apply(marks));
  }
}
