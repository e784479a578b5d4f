package org.preceptor.store.agreement;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.timeline.Time;

/**
 * How far the raters agree on one label of a lane, over the time that both of a pair have looked
 * through for it. Elsewhere, no mark may only mean that nobody looked.
 *
 * @param cases those with such time
 * @param seconds of such time, summed over pairs of raters
 * @param kappa of its stretches, by time: the mean over pairs, each weighted by the time shared
 * @param moments those marked in that time, counted once for each other rater
 * @param matched those of the moments that the other marked too, within the {@link #TOLERANCE}
 */
public record MarkAgreement(
    LaneLabel what, int cases, double seconds, Statistic kappa, int moments, int matched) {
  /** How far apart two raters may put one event. */
  public static final Time TOLERANCE = Time.ofSeconds(5);

  /** The share of the moments that were matched, which is the F1 of one rater against another. */
  public Statistic matchedShare() {
    return moments == 0
        ? new Statistic.Undefined("no moment is marked")
        : new Statistic.Known((double) matched / moments);
  }

  /** Such as "4 of 5", or nothing if no moment is marked. */
  public String matchedInWords() {
    return moments == 0 ? "" : matched + " of " + moments;
  }

  /** One for each label that somebody marked where two looked, in the order of the lanes. */
  static List<MarkAgreement> of(List<Panel.Seat> seats) {
    Map<LaneLabel, MarkTally> tallies = new LinkedHashMap<>();
    for (Panel.Seat seat : seats) {
      for (LaneLabel what : seat.subject().procedure().laneLabels()) {
        tallies.computeIfAbsent(what, MarkTally::new).add(seat.marks());
      }
    }
    return tallies.values().stream().flatMap(tally -> tally.agreement().stream()).toList();
  }
}
