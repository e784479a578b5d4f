package org.preceptor.app.ui.kit;

import org.preceptor.store.text.Plural;

/** A number with its noun. */
public final class Count {
  private Count() {}

  /** "1 case" or "1,200 cases". */
  public static String of(long number, String noun) {
    return Plural.of(number, noun);
  }
}
