package org.preceptor.app.draw.chart;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.Plural;

/**
 * One measure of a trainee, case by case, beside that of the cohort.
 *
 * @param values one for each case, in order of time; empty where it was not measured
 */
public record Trend(
    String title, Axis axis, List<OptionalDouble> values, Optional<Quartiles> cohort) {
  /** From the foot of a chart to its top. */
  public static final List<CheckRating.Outcome> OUTCOMES =
      List.of(
          CheckRating.Outcome.NOT_ACHIEVED,
          CheckRating.Outcome.BAILED_OUT,
          CheckRating.Outcome.ACHIEVED);

  /** What the values count. */
  public sealed interface Axis {}

  /** Points on a rubric's scale. */
  public record Points(Scale scale) implements Axis {}

  /** Time spent in a phase. */
  public record Seconds(PhaseLook phase) implements Axis {}

  /** A percentage of the case. */
  public record Share() implements Axis {}

  /** How many were marked. */
  public record Count() implements Axis {}

  /** What came of a safety check, by its place in {@link #OUTCOMES}. */
  public record Outcomes() implements Axis {}

  public Trend {
    values = List.copyOf(values);
  }

  /** The last value that there is. */
  public OptionalDouble latest() {
    return measured().reduce((earlier, later) -> later);
  }

  /** Such as "3.5" or "12:04". */
  public String words(double value) {
    if (axis instanceof Outcomes) {
      CheckRating.Outcome outcome = OUTCOMES.get((int) value);
      return outcome == CheckRating.Outcome.BAILED_OUT ? "Bailed out (safe)" : outcome.title();
    }
    if (axis instanceof Share) {
      return Percent.of(value / 100);
    }
    return axis instanceof Seconds ? Time.ofSeconds(Math.rint(value)).clock() : rounded(value);
  }

  /** What follows its title over a column of bare numbers. */
  public String unit() {
    return axis instanceof Seconds ? " (s)" : axis instanceof Share ? " (%)" : "";
  }

  /** To one decimal place at most. */
  public static String rounded(double value) {
    return BigDecimal.valueOf(Math.round(value * 10), 1).stripTrailingZeros().toPlainString();
  }

  /** What a chart of it shows, in a line. */
  public String summary() {
    OptionalDouble latest = latest();
    if (latest.isPresent() && axis instanceof Outcomes) {
      return "Safe in %d of %d: %d achieved, %d bailed out"
          .formatted(
              measured().filter(value -> OUTCOMES.get((int) value).isSafe()).count(),
                  measured().count(),
              times(OUTCOMES.indexOf(CheckRating.Outcome.ACHIEVED)),
                  times(OUTCOMES.indexOf(CheckRating.Outcome.BAILED_OUT)));
    }
    if (latest.isPresent() && axis instanceof Count) {
      // No rate: a case with an event is recorded more often than one without.
      return "%s marked · %s found clear"
          .formatted(rounded(measured().sum()), Plural.of(times(0), "case"));
    }
    return (latest.isPresent() ? "Latest " + words(latest.getAsDouble()) : "Not measured yet")
        + cohort
            .map(spread -> " · cohort " + words(spread.median()) + " (n = " + spread.count() + ")")
            .orElse("");
  }

  DoubleStream measured() {
    return values.stream().flatMapToDouble(OptionalDouble::stream);
  }

  private long times(int value) {
    return measured().filter(each -> each == value).count();
  }
}
