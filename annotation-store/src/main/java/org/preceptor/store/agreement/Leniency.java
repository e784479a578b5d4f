package org.preceptor.store.agreement;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.preceptor.store.domain.Author;

/**
 * How much higher a rater scores than the others do, on the same cases.
 *
 * @param points the mean of the rater's score less the other raters' mean, with Student's interval
 */
public record Leniency(Author rater, int cases, Statistic points) {
  /** For each of the raters who shares a case. */
  static List<Leniency> of(Ratings ratings, List<Author> raters) {
    List<SummaryStatistics> gaps = raters.stream().map(any -> new SummaryStatistics()).toList();
    for (int[] row : ratings.rows()) {
      int[] present = Ratings.ratersOf(row).stream().toArray();
      double sum = IntStream.of(present).map(rater -> row[rater]).sum();
      for (int rater : present) {
        gaps.get(rater).addValue(row[rater] - (sum - row[rater]) / (present.length - 1));
      }
    }
    return IntStream.range(0, raters.size())
        .filter(rater -> gaps.get(rater).getN() > 0)
        .mapToObj(rater -> of(raters.get(rater), gaps.get(rater)))
        .toList();
  }

  private static Leniency of(Author rater, SummaryStatistics gaps) {
    int cases = (int) gaps.getN();
    double mean = gaps.getMean();
    double margin =
        cases < 2
            ? Double.NaN
            : new TDistribution(null, cases - 1).inverseCumulativeProbability(0.975)
                * Math.sqrt(gaps.getVariance() / cases);
    return new Leniency(
        rater,
        cases,
        new Statistic.Known(mean, Statistic.Interval.between(mean - margin, mean + margin)));
  }
}
