package org.preceptor.app.draw.chart;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.timeline.Time;

/**
 * One measure of a trainee, case by case, beside that of the cohort.
 *
 * @param values one for each case, in order of time; empty where it was not measured
 */
public record Trend(
    String title, Axis axis, List<OptionalDouble> values, Optional<Quartiles> cohort) {
  /** What the values count. */
  public sealed interface Axis {}

  /** Points on a rubric's scale. */
  public record Points(Scale scale) implements Axis {}

  /** Time spent in a phase. */
  public record Seconds(PhaseLook phase) implements Axis {}

  public Trend {
    values = List.copyOf(values);
  }

  /** The last value that there is. */
  public OptionalDouble latest() {
    return values.stream()
        .flatMapToDouble(OptionalDouble::stream)
        .reduce((earlier, later) -> later);
  }

  /** Such as "3.5" or "12:04". */
  public String words(double value) {
    return axis instanceof Seconds ? Time.ofSeconds(Math.rint(value)).clock() : rounded(value);
  }

  static String rounded(double value) {
    return BigDecimal.valueOf(Math.round(value * 10), 1).stripTrailingZeros().toPlainString();
  }

  /** What a chart of it shows, in a line. */
  public String summary() {
    OptionalDouble latest = latest();
    return (latest.isPresent() ? "Latest " + words(latest.getAsDouble()) : "Not measured yet")
        + cohort
            .map(spread -> " · cohort " + words(spread.median()) + " (n = " + spread.count() + ")")
            .orElse("");
  }
}
