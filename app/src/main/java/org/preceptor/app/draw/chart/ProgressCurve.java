package org.preceptor.app.draw.chart;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.text.TypedDate;

/**
 * A trainee's learning curve, and what can fairly be said of it.
 *
 * @param points at least one, oldest first
 */
public record ProgressCurve(Rubric rubric, List<CurvePoint> points) {
  /** The trend looks only back, so that later cases never redraw what a report showed. */
  static final int WINDOW = 5;

  public ProgressCurve {
    points = List.copyOf(points);
    if (points.isEmpty()) {
      throw new IllegalArgumentException("A learning curve needs a case");
    }
  }

  int lowest() {
    return rubric.items().size() * rubric.scale().min();
  }

  int highest() {
    return rubric.items().size() * rubric.scale().max();
  }

  /** The mean of each five totals in a row, by the last one's case. Empty until there are six. */
  public SortedMap<Integer, Double> trend() {
    List<Integer> scored =
        IntStream.range(0, points.size())
            .filter(index -> points.get(index).total().isPresent())
            .boxed()
            .toList();
    SortedMap<Integer, Double> means = new TreeMap<>();
    for (int end = WINDOW; scored.size() > WINDOW && end <= scored.size(); end++) {
      means.put(
          scored.get(end - 1),
          scored.subList(end - WINDOW, end).stream()
              .flatMapToDouble(index -> points.get(index).total().stream())
              .average()
              .orElseThrow());
    }
    return means;
  }

  /** The first five totals beside the last five once they share no case, or else the last case. */
  public String summary() {
    List<Double> means = List.copyOf(trend().values());
    return means.size() > WINDOW
        ? "The total averaged %s in the first five cases, and %s in the last five."
            .formatted(Trend.rounded(means.get(0)), Trend.rounded(means.get(means.size() - 1)))
        : reading(points.size() - 1);
  }

  /** All that is known of one case, in a line. */
  public String reading(int index) {
    CurvePoint point = points.get(index);
    String total =
        point.total().isEmpty()
            ? "too few items for a total"
            : "%s of %d%s"
                .formatted(
                    Trend.rounded(point.total().getAsDouble()),
                    highest(),
                    point.prorated() ? ", scaled up from the items assessed" : "");
    return Stream.of(
            Stream.of(when(index) + ": " + total),
            point.autonomy().stream().map(Autonomy.Level::title),
            point.difficulty().stream().mapToObj(grade -> "difficulty " + grade))
        .flatMap(each -> each)
        .collect(joining(" · "));
  }

  /** What the charts call each case. */
  public List<String> dates() {
    return IntStream.range(0, points.size()).mapToObj(this::when).toList();
  }

  String when(int index) {
    return points.get(index).date().map(TypedDate::inWords).orElse("No date");
  }
}
