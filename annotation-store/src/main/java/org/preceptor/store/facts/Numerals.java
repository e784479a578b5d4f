package org.preceptor.store.facts;

import java.util.List;
import java.util.Map;

/** Small numbers, in figures or in English words. */
final class Numerals {
  private static final List<String> WORDS =
      List.of("zero one two three four five six seven eight nine ten".split(" ", -1));
  private static final Map<String, Integer> OTHERS =
      Map.of("single", 1, "once", 1, "twice", 2, "thrice", 3);

  /** Finds one that is no part of a time or a word. */
  static final String ANY =
      "(?<![\\w.]|\\d:)(?:\\d{1,3}(?:\\.\\d)?|" + String.join("|", WORDS) + ")(?!\\w|[:.]\\d)";

  private Numerals() {}

  static double valueOf(String numeral) {
    return Character.isDigit(numeral.charAt(0))
        ? Double.parseDouble(numeral)
        : OTHERS.getOrDefault(numeral, WORDS.indexOf(numeral));
  }
}
