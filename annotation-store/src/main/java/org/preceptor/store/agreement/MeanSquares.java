package org.preceptor.store.agreement;

import java.util.List;

/**
 * The analysis of variance behind the intraclass correlations.
 *
 * @param n the number of cases
 * @param k the ratings of a case; where that varies, the usual adjusted mean, n₀
 * @param withinFreedom the degrees of freedom of {@code within}
 */
record MeanSquares(int n, double k, double between, double within, int withinFreedom) {
  /** Ratings are whole numbers, so any less than this is rounding. */
  private static final double NOISE = 1e-10;

  /** Takes at least two cases, each with its own number of ratings. */
  static MeanSquares of(List<int[]> cases) {
    int n = cases.size();
    int count = 0;
    double squaredCounts = 0;
    double sum = 0;
    double squares = 0;
    double squaredSums = 0;
    for (int[] ratings : cases) {
      double caseSum = 0;
      for (double rating : ratings) {
        caseSum += rating;
        squares += rating * rating;
      }
      count += ratings.length;
      squaredCounts += Math.pow(ratings.length, 2);
      sum += caseSum;
      squaredSums += caseSum * caseSum / ratings.length;
    }
    return new MeanSquares(
        n,
        (count - squaredCounts / count) / (n - 1),
        exact(squaredSums - sum * sum / count, squares) / (n - 1),
        exact(squares - squaredSums, squares) / (count - n),
        count - n);
  }

  /** What is left within cases once the raters' own mean square is taken out. */
  double residual(double raters) {
    double all = within * withinFreedom;
    return exact(all - raters * (k - 1), all) / ((n - 1) * (k - 1));
  }

  private static double exact(double difference, double magnitude) {
    return difference < NOISE * Math.max(1, magnitude) ? 0 : difference;
  }
}
