package org.preceptor.store.agreement;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.timeline.Overlap;
import org.preceptor.store.domain.timeline.Track;

/**
 * How far the raters agree on phases, over the time that both of a pair have labelled. It is
 * computed from exact durations, so that no sampling step can change it.
 *
 * @param cases those with two or more tracks
 * @param kappa the mean over pairs of raters, each weighted by the time that they share
 * @param offsets of all the boundaries that both of a pair marked
 * @param unmatched the boundaries that only one of a pair marked
 * @param starts the same offsets, by the id of the phase that begins, in the procedure's order
 */
public record PhaseAgreement(
    int cases,
    Statistic kappa,
    List<Pair> pairs,
    Offsets offsets,
    int unmatched,
    Map<String, Offsets> starts) {

  /** Two raters, the seconds that both labelled, and the share of those that they agree on. */
  public record Pair(Author first, Author second, double seconds, double agreed, Statistic kappa) {}

  /** How many seconds apart two raters put the same boundary. */
  public record Offsets(int boundaries, Statistic median, Statistic mean, Statistic ninetieth) {
    static Offsets of(List<Boundaries.Match> matches) {
      double[] sorted = matches.stream().mapToDouble(Boundaries.Match::offset).sorted().toArray();
      if (sorted.length == 0) {
        Statistic none = new Statistic.Undefined("no two raters marked the same boundary");
        return new Offsets(0, none, none, none);
      }
      Percentile percentiles = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
      return new Offsets(
          sorted.length,
          new Statistic.Known(percentiles.evaluate(sorted, 50)),
          new Statistic.Known(DoubleStream.of(sorted).average().orElseThrow()),
          new Statistic.Known(percentiles.evaluate(sorted, 90)));
    }
  }

  /** The offsets, as a sentence or two. */
  public String boundaries() {
    String apart =
        offsets.boundaries == 0
            ? "Boundary offsets are " + offsets.median.inFull() + "."
            : "Two raters put the same boundary %s s apart at the median, and within %s s nine times in ten."
                .formatted(offsets.median.brief(), offsets.ninetieth.brief());
    return unmatched == 0 ? apart : apart + " Marked by only one of a pair: " + unmatched + ".";
  }

  static PhaseAgreement of(List<Panel.Seat> seats, List<Author> raters, List<String> phases) {
    RaterPairs tables = new RaterPairs();
    List<Boundaries.Match> matches = new ArrayList<>();
    int boundaries = 0;
    int cases = 0;
    for (Panel.Seat seat : seats) {
      List<Map.Entry<Integer, Track>> tracks = List.copyOf(seat.tracks().entrySet());
      List<Boundaries> marked =
          tracks.stream().map(each -> new Boundaries(each.getValue())).toList();
      cases += tracks.size() > 1 ? 1 : 0;
      for (int i = 0; i < tracks.size(); i++) {
        for (int j = i + 1; j < tracks.size(); j++) {
          CrossTable table = tables.of(tracks.get(i).getKey(), tracks.get(j).getKey());
          for (Overlap both : Overlap.between(tracks.get(i).getValue(), tracks.get(j).getValue())) {
            table.add(
                phases.indexOf(both.first()),
                phases.indexOf(both.second()),
                both.range().length().seconds());
          }
          matches.addAll(marked.get(i).match(marked.get(j)));
        }
        boundaries += marked.get(i).count() * (tracks.size() - 1);
      }
    }
    return new PhaseAgreement(
        cases,
        tables.kappa(CrossTable.Distance.NOMINAL),
        pairs(tables, raters),
        Offsets.of(matches),
        boundaries - 2 * matches.size(),
        starts(matches, phases));
  }

  private static List<Pair> pairs(RaterPairs tables, List<Author> raters) {
    return tables.all().entrySet().stream()
        .filter(each -> each.getValue().total() > 0)
        .map(
            each ->
                new Pair(
                    raters.get(each.getKey().first()),
                    raters.get(each.getKey().second()),
                    each.getValue().total(),
                    each.getValue().agreed(),
                    each.getValue().kappa(CrossTable.Distance.NOMINAL)))
        .toList();
  }

  private static Map<String, Offsets> starts(List<Boundaries.Match> matches, List<String> phases) {
    Map<String, Offsets> starts = new TreeMap<>(Comparator.comparingInt(phases::indexOf));
    matches.stream()
        .collect(groupingBy(Boundaries.Match::phase))
        .forEach((phase, own) -> starts.put(phase, Offsets.of(own)));
    return Collections.unmodifiableMap(new LinkedHashMap<>(starts));
  }
}
