package org.preceptor.store.text;

/** A number with its noun, for sentences outside the window too. */
public final class Plural {
  private Plural() {}

  /** "1 case" or "1,200 cases". */
  public static String of(long number, String noun) {
    return "%,d %s%s".formatted(number, noun, number == 1 ? "" : "s");
  }
}
