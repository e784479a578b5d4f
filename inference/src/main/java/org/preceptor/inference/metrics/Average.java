package org.preceptor.inference.metrics;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;

/**
 * A figure's mean over cases.
 *
 * @param deviation the sample standard deviation, undefined for a single case
 */
public record Average(double mean, OptionalDouble deviation) {
  /** Of at least one value. */
  public static Average of(double... values) {
    return new Average(
        Arrays.stream(values).average().orElseThrow(),
        values.length < 2
            ? OptionalDouble.empty()
            : OptionalDouble.of(new StandardDeviation().evaluate(values)));
  }
}
