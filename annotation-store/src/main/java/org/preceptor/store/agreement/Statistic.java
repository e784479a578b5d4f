package org.preceptor.store.agreement;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** A figure, or the reason why the ratings give none. It is never NaN. */
public sealed interface Statistic {
  OptionalDouble value();

  /** Its 95 % confidence interval, where it has one. */
  Optional<Interval> interval();

  /** The bounds of a confidence interval. */
  record Interval(double low, double high) {
    /** None, unless the bounds are finite and in order. */
    static Optional<Interval> between(double low, double high) {
      return Double.isFinite(low) && Double.isFinite(high) && low <= high
          ? Optional.of(new Interval(low, high))
          : Optional.empty();
    }
  }

  /** A figure that could be computed. */
  record Known(double estimate, Optional<Interval> interval) implements Statistic {
    public Known {
      if (!Double.isFinite(estimate)) {
        throw new IllegalArgumentException("A statistic that is not finite is Undefined");
      }
    }

    Known(double estimate) {
      this(estimate, Optional.empty());
    }

    @Override
    public OptionalDouble value() {
      return OptionalDouble.of(estimate);
    }
  }

  /** One that could not. The reason follows the words "undefined, as". */
  record Undefined(String reason) implements Statistic {
    static final Undefined NO_PAIRS = new Undefined("no case has two raters");
    static final Undefined NO_VARIANCE = new Undefined("the ratings do not vary");

    @Override
    public OptionalDouble value() {
      return OptionalDouble.empty();
    }

    @Override
    public Optional<Interval> interval() {
      return Optional.empty();
    }
  }

  /** To two places, or "undefined". */
  default String brief() {
    return value().isPresent() ? places(value().getAsDouble()) : "undefined";
  }

  /** Such as "0.29 (0.02 to 0.76)", or "undefined, as the ratings do not vary". */
  default String inFull() {
    return this instanceof Undefined undefined
        ? "undefined, as " + undefined.reason()
        : brief()
            + interval()
                .map(range -> " (%s to %s)".formatted(places(range.low), places(range.high)))
                .orElse("");
  }

  private static String places(double number) {
    return String.format(Locale.ROOT, "%.2f", number).replace("-0.00", "0.00");
  }
}
