package org.preceptor.app.ui.review.timeline;

import java.util.List;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneLabel;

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
                    .map(by -> new MarkGroup(lane.name(), by, marked(lane.laneLabels(), by))))
        .filter(group -> !group.labels().isEmpty())
        .toList();
  }

  private static List<LaneLabel> marked(List<LaneLabel> labels, AuthoredMarks by) {
    return labels.stream()
        .filter(
            label ->
                by.marks().marks().stream().anyMatch(mark -> mark.label().equals(label.label())))
        .toList();
  }
}
