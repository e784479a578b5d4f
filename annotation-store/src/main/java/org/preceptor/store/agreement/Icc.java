package org.preceptor.store.agreement;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.FDistribution;

/**
 * One model of the intraclass correlation, with its 95 % intervals (Shrout and Fleiss, 1979).
 *
 * @param single the reliability of one rater's score
 * @param average the reliability of the mean of a case's k scores
 */
public record Icc(Statistic single, Statistic average) {
  private static final double UPPER_TAIL = 0.975;
  private static final Icc TOO_FEW =
      undefined(new Statistic.Undefined("fewer than two cases share their raters"));

  /** Form 1, in which each case may have its own raters, and any number of them. */
  static Icc oneWay(List<int[]> cases) {
    if (cases.size() < 2) {
      return TOO_FEW;
    }
    MeanSquares squares = MeanSquares.of(cases);
    return fromRatio(squares, squares.within(), squares.withinFreedom());
  }

  /** Form 2: two-way, absolute agreement. Every rater has rated every case. */
  static Icc absolute(List<int[]> cases) {
    if (cases.size() < 2) {
      return TOO_FEW;
    }
    MeanSquares squares = MeanSquares.of(cases);
    int n = squares.n();
    double k = squares.k();
    double bms = squares.between();
    double jms = betweenRaters(cases);
    double ems = squares.residual(jms);
    double noise = k * jms + (k * n - k - n) * ems;
    double icc = n * (bms - ems) / (n * bms + noise);

    // Satterthwaite's degrees of freedom, multiplied through by EMS, which may be zero.
    double a = k * icc * jms;
    double b = (n * (1 + (k - 1) * icc) - k * icc) * ems;
    double freedom = (k - 1) * (n - 1) * Math.pow(a + b, 2) / ((n - 1) * a * a + b * b);
    double lower = critical(n - 1, freedom);
    double upper = critical(freedom, n - 1);
    return of(
        icc,
        n * (bms - lower * ems) / (lower * noise + n * bms),
        n * (upper * bms - ems) / (noise + n * upper * bms),
        k);
  }

  /** Form 3: two-way, consistency. Every rater has rated every case. */
  static Icc consistency(List<int[]> cases) {
    if (cases.size() < 2) {
      return TOO_FEW;
    }
    MeanSquares squares = MeanSquares.of(cases);
    return fromRatio(
        squares, squares.residual(betweenRaters(cases)), (squares.n() - 1) * (squares.k() - 1));
  }

  static Icc undefined(Statistic.Undefined reason) {
    return new Icc(reason, reason);
  }

  private static Icc fromRatio(MeanSquares squares, double error, double freedom) {
    double k = squares.k();
    DoubleUnaryOperator icc = between -> (between - error) / (between + (k - 1) * error);
    return of(
        icc.applyAsDouble(squares.between()),
        icc.applyAsDouble(squares.between() / critical(squares.n() - 1, freedom)),
        icc.applyAsDouble(squares.between() * critical(freedom, squares.n() - 1)),
        k);
  }

  private static Icc of(double icc, double low, double high, double k) {
    if (!Double.isFinite(icc)) {
      return undefined(Statistic.Undefined.NO_VARIANCE);
    }
    double average = steppedUp(icc, k);
    return new Icc(
        new Statistic.Known(icc, Statistic.Interval.between(low, high)),
        Double.isFinite(average)
            ? new Statistic.Known(
                average, Statistic.Interval.between(steppedUp(low, k), steppedUp(high, k)))
            : new Statistic.Undefined("the cases' mean ratings vary too little"));
  }

  /** Spearman and Brown's formula, which has no meaning beyond its pole. */
  private static double steppedUp(double single, double k) {
    double denominator = 1 + (k - 1) * single;
    return denominator > 1e-9 ? k * single / denominator : Double.NaN;
  }

  private static double betweenRaters(List<int[]> cases) {
    List<int[]> columns =
        IntStream.range(0, cases.get(0).length)
            .mapToObj(rater -> cases.stream().mapToInt(row -> row[rater]).toArray())
            .toList();
    return MeanSquares.of(columns).between();
  }

  /** NaN, and so no interval, where the degrees of freedom are undefined or next to none. */
  private static double critical(double numerator, double denominator) {
    return Math.min(numerator, denominator) > 0.5
        ? new FDistribution(null, numerator, denominator).inverseCumulativeProbability(UPPER_TAIL)
        : Double.NaN;
  }
}
