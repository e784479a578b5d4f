package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.domain.timeline.Vote;

/**
 * How far the raters of one case differ.
 *
 * @param points the gap between the highest score and the lowest, summed over the items
 * @param scoreShare those points as a share of the most that they could be
 * @param phaseShare of the time that two or more raters labelled, the share that is disputed; or,
 *     if that is more, the share of the fullest track that an unfinished one lacks
 * @param settled whether the case has a consensus on all that is disputed, and no rater has changed
 *     their work since
 * @param stale whether one has
 */
public record Disagreement(
    Case subject,
    int points,
    double scoreShare,
    double phaseShare,
    boolean settled,
    boolean stale) {

  /** The cases on which raters differ at all: the unsettled, largest first, and then the rest. */
  public static List<Disagreement> among(List<CaseWork> cases, Counting counting) {
    List<Panel.Seat> seats = Panel.of(cases, counting).seats();
    return IntStream.range(0, cases.size())
        .mapToObj(i -> of(seats.get(i), cases.get(i)))
        .filter(each -> each.size() > 0 || each.stale)
        .sorted(
            Comparator.comparing(Disagreement::settled).thenComparingDouble(each -> -each.size()))
        .toList();
  }

  /** Whether it has no phase where the raters tie. A rater's own track decides every tie. */
  public static boolean leavesATie(Track agreed, List<Track> raters) {
    return !raters.contains(agreed)
        && new Vote(raters).tied().stream().anyMatch(tie -> agreed.within(tie).isEmpty());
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
    if (stale) {
      parts.add("changed since the consensus");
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
    List<Track> tracks = List.copyOf(seat.tracks().values());
    Vote vote = new Vote(tracks);
    double phaseShare = Math.max(vote.disputedShare(), shortfall(tracks));
    Reference.Source reference = Reference.Source.of(work);
    boolean scoresSettled =
        points == 0 || reference.assessments().stream().anyMatch(Disagreement::isConsensus);
    boolean phasesSettled =
        phaseShare == 0
            || reference
                .track()
                .filter(Disagreement::isConsensus)
                .map(AuthoredTrack::track)
                .filter(agreed -> !leavesATie(agreed, tracks))
                .isPresent();
    return new Disagreement(
        seat.subject(),
        points,
        points == 0 ? 0 : (double) points / (items.size() * (scale.max() - scale.min())),
        phaseShare,
        scoresSettled && phasesSettled && !work.staleConsensus(),
        work.staleConsensus());
  }

  private static boolean isConsensus(Work work) {
    return work.author().is(Reference.CONSENSUS);
  }

  private static double shortfall(List<Track> tracks) {
    DoubleSummaryStatistics labelled =
        tracks.stream().mapToDouble(track -> track.labelled().seconds()).summaryStatistics();
    double share = tracks.isEmpty() ? 1 : labelled.getMin() / labelled.getMax();
    return share < Reference.WHOLE ? 1 - share : 0;
  }
}
