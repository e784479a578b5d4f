package org.preceptor.app.draw.shape;

/** Writes a confidence or a weight the same way everywhere. */
public final class Percent {
  private Percent() {}

  /** A share from 0 to 1, as in {@code 94%}. */
  public static String of(double share) {
    return Math.round(share * 100) + "%";
  }
}
