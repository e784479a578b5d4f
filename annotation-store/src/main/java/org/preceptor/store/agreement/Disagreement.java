package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Scale;

/**
 * How far the raters of one case differ.
 *
 * @param points the gap between the highest score and the lowest, summed over the items
 * @param scoreShare those points as a share of the most that they could be
 * @param phaseShare of the time that two or more raters labelled, the share that is disputed
 * @param settled whether the case has a consensus on all that is disputed
 */
public record Disagreement(
    Case subject, int points, double scoreShare, double phaseShare, boolean settled) {

  /** The cases on which raters differ at all: the unsettled, largest first, and then the rest. */
  public static List<Disagreement> among(List<CaseWork> cases, Counting counting) {
    List<Panel.Seat> seats = Panel.of(cases, counting).seats();
    return IntStream.range(0, cases.size())
        .mapToObj(i -> of(seats.get(i), cases.get(i)))
        .filter(each -> each.size() > 0)
        .sorted(
            Comparator.comparing(Disagreement::settled).thenComparingDouble(each -> -each.size()))
        .toList();
  }

  /** The larger of its two shares. */
  public double size() {
    return Math.max(scoreShare, phaseShare);
  }

  /** Such as "9 points apart · phases differ for 12 %". */
  public String summary() {
    List<String> parts = new ArrayList<>();
    if (points > 0) {
      parts.add(points + (points == 1 ? " point apart" : " points apart"));
    }
    if (phaseShare > 0) {
      parts.add(
          "phases differ " + (phaseShare < 0.005 ? "<1" : Math.round(100 * phaseShare)) + " %");
    }
    return String.join(" · ", parts);
  }

  private static Disagreement of(Panel.Seat seat, CaseWork work) {
    Map<String, IntSummaryStatistics> items = new HashMap<>();
    for (Map<String, Integer> points : seat.points().values()) {
      points.forEach(
          (item, given) ->
              items.computeIfAbsent(item, any -> new IntSummaryStatistics()).accept(given));
    }
    items.values().removeIf(item -> item.getCount() < 2);
    int points = items.values().stream().mapToInt(item -> item.getMax() - item.getMin()).sum();
    Scale scale = seat.subject().rubric().scale();
    double phaseShare = new Vote(List.copyOf(seat.tracks().values())).disputedShare();
    boolean scoresSettled =
        points == 0
            || work.assessmentBy(Reference.CONSENSUS)
                .filter(a -> !a.scores().isEmpty())
                .isPresent();
    boolean phasesSettled =
        phaseShare == 0 || !work.authoredBy(Reference.CONSENSUS).track().isEmpty();
    return new Disagreement(
        seat.subject(),
        points,
        points == 0 ? 0 : (double) points / (items.size() * (scale.max() - scale.min())),
        phaseShare,
        scoresSettled && phasesSettled);
  }
}
