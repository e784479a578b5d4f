package org.preceptor.app.cli.terminal;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** How commands spell values, for people and in JSON alike. */
public final class Spelling {
  private Spelling() {}

  public static String of(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** As ISO 8601, to the second. */
  public static String of(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
