package org.preceptor.app.ui.kit;

/** A number with its noun. */
public final class Count {
  private Count() {}

  /** "1 case" or "1,200 cases". */
  public static String of(long number, String noun) {
    return "%,d %s%s".formatted(number, noun, number == 1 ? "" : "s");
  }
}
