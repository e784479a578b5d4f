package org.preceptor.inference.higata;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.TrainingCase;

/**
 * Lays a case's scores out as a row of numbers from -1 to 1: the items, then the overall rating. An
 * unknown score is NaN.
 *
 * @param taught for each place in the row, whether any training case had a score there
 */
record ScoreSheet(RatingScale scale, List<Boolean> taught) {
  /** The sheet that a set of training assessments can teach. */
  static ScoreSheet of(RatingScale scale, List<TrainingCase.Assessment> assessments) {
    Stream<Boolean> items =
        scale.items().stream()
            .map(item -> assessments.stream().anyMatch(one -> one.scores().containsKey(item)));
    boolean overall = assessments.stream().anyMatch(one -> one.overall().isPresent());
    return new ScoreSheet(scale, Stream.concat(items, Stream.of(overall)).toList());
  }

  int width() {
    return taught.size();
  }

  float[] row(TrainingCase.Assessment assessment) {
    float[] row = new float[width()];
    for (int item = 0; item < width() - 1; item++) {
      row[item] = toUnit(assessment.scores().getOrDefault(scale.items().get(item), Double.NaN));
    }
    row[width() - 1] = toUnit(assessment.overall().orElse(Double.NaN));
    return row;
  }

  /** A predicted row as a rater would have filled it in: whole points, and only what was taught. */
  float[] rounded(float[] row) {
    float[] rounded = new float[width()];
    for (int place = 0; place < width(); place++) {
      rounded[place] =
          taught.get(place) ? toUnit(Math.floor(toPoints(row[place]) + 0.5)) : Float.NaN;
    }
    return rounded;
  }

  /** The taught items of a row, in points. */
  Map<String, Double> items(float[] row) {
    Map<String, Double> scores = new LinkedHashMap<>();
    for (int item = 0; item < width() - 1; item++) {
      if (taught.get(item) && !Float.isNaN(row[item])) {
        scores.put(scale.items().get(item), toPoints(row[item]));
      }
    }
    return scores;
  }

  /** The overall rating of a row, in points. */
  OptionalDouble overall(float[] row) {
    int place = width() - 1;
    return taught.get(place) && !Float.isNaN(row[place])
        ? OptionalDouble.of(toPoints(row[place]))
        : OptionalDouble.empty();
  }

  private float toUnit(double points) {
    return (float) (2 * (points - scale.lowest()) / (scale.highest() - scale.lowest()) - 1);
  }

  /** To a tenth of a point, so that what is shown and what the text is told round alike. */
  private double toPoints(float unit) {
    double share = (Math.max(-1, Math.min(1, unit)) + 1) / 2.0;
    return Math.round(10 * (scale.lowest() + share * (scale.highest() - scale.lowest()))) / 10.0;
  }
}
