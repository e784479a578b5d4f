package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;

/**
 * One author's marks in one of the procedure's lanes.
 *
 * @param labels those that they marked, in the lane's order
 */
record MarkGroup(String lane, AuthoredMarks by, List<LaneLabel> labels) {
  /** People's and the latest phase model's, lane by lane, without any that has no mark. */
  static List<MarkGroup> of(CaseWork work) {
    List<AuthoredMarks> all = work.currentMarks();
    return work.subject().procedure().lanes().stream()
        .flatMap(
            lane ->
                all.stream()
                    .map(by -> new AuthoredMarks(by.author(), by.marks().in(lane.id())))
                    .map(by -> new MarkGroup(lane.name(), by, marked(lane.laneLabels(), by))))
        .filter(group -> !group.labels().isEmpty())
        .toList();
  }

  private static List<LaneLabel> marked(List<LaneLabel> labels, AuthoredMarks by) {
    Set<String> used = by.marks().marks().stream().map(Mark::label).collect(Collectors.toSet());
    return labels.stream().filter(label -> used.contains(label.label())).toList();
  }
}
