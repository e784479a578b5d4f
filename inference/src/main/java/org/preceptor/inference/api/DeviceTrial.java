package org.preceptor.inference.api;

/**
 * How one network, with made-up weights, did on the device in use.
 *
 * @param difference the length of its result's difference from the CPU's in 32 bits, as a share of
 *     the length of that
 * @param unit what {@code perSecond} counts, such as "frames"
 */
public record DeviceTrial(String network, double difference, double perSecond, String unit) {
  /** Well above what rounding to 16 bits or to int8 gives, and far below a wrong result. */
  private static final double TOLERANCE = 0.05;

  /** Whether the device computes what the CPU does. */
  public boolean agrees() {
    return difference < TOLERANCE;
  }
}
