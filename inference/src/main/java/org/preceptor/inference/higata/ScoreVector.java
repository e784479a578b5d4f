package org.preceptor.inference.higata;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.TrainingCase;

/**
 * Lays a case's scores out as a row of numbers from -1 to 1: the items, then the overall rating. An
 * unknown score is NaN.
 *
 * @param taught for each place in the row, whether any training case had a score there
 */
record ScoreVector(RatingScale scale, List<Boolean> taught) {
  /** The sheet that a set of training assessments can teach. */
  static ScoreVector of(RatingScale scale, List<TrainingCase.Assessment> assessments) {
    Stream<Boolean> items =
        scale.items().stream()
            .map(item -> assessments.stream().anyMatch(one -> one.scores().containsKey(item)));
    boolean overall = assessments.stream().anyMatch(one -> one.overall().isPresent());
    return new ScoreVector(scale, Stream.concat(items, Stream.of(overall)).toList());
  }

  int width() {
    return taught.size();
  }

  List<Integer> taughtPlaces() {
    return IntStream.range(0, width()).filter(taught::get).boxed().toList();
  }

  /** The name of the item at a place; absent for the overall rating. */
  Optional<String> item(int place) {
    return place < width() - 1 ? Optional.of(scale.items().get(place)) : Optional.empty();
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
    List<Double> points = points(row);
    float[] rounded = new float[width()];
    for (int place = 0; place < width(); place++) {
      rounded[place] = toUnit(Math.floor(points.get(place) + 0.5));
    }
    return rounded;
  }

  /** A row in points, with NaN for what is unknown or was not taught. */
  List<Double> points(float[] row) {
    return IntStream.range(0, width())
        .mapToObj(
            place ->
                taught.get(place) && !Float.isNaN(row[place])
                    ? onScale(scale.lowest() + (row[place] + 1) * pointsPerUnit())
                    : Double.NaN)
        .toList();
  }

  /** The part of the scale within a margin of a score. */
  Prediction.Interval around(double points, double margin) {
    return new Prediction.Interval(onScale(points - margin), onScale(points + margin));
  }

  double pointsPerUnit() {
    return (scale.highest() - scale.lowest()) / 2.0;
  }

  private float toUnit(double points) {
    return (float) ((points - scale.lowest()) / pointsPerUnit() - 1);
  }

  /** To a tenth of a point, so that what is shown and what the text is told round alike. */
  private double onScale(double points) {
    return Math.round(10 * Math.max(scale.lowest(), Math.min(scale.highest(), points))) / 10.0;
  }
}
