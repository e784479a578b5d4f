package org.preceptor.inference.api;

import java.util.regex.Pattern;

/**
 * Keeps times and durations out of generated text. A language model would make them up, so a report
 * takes them from the timeline instead.
 */
public final class Timings {
  /** What stands in their place, for a person to fill in or delete. */
  public static final String BLANK = "[time]";

  /** No more than this many characters at the end of an unfinished text can still be masked. */
  public static final int LONGEST = 40;

  private static final String NUMBER_WORD =
      "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}teen"
          + "|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)";
  private static final Pattern TIMING =
      Pattern.compile(
          "(?i)\\b(?:\\d{1,3}(?::[0-5]\\d){1,2}(?:\\.\\d{1,3})?"
              + "|(?:\\d{1,4}(?:[.,]\\d{1,2})?|%1$s(?:[ -]%1$s)?|half an?)(?: and a half)?"
                  .formatted(NUMBER_WORD)
              + "[ -]?(?:seconds?|secs?|minutes?|mins?|hours?|hrs?)"
              + "|\\d{1,4}(?:[.,]\\d{1,2})? ?[sh])\\b");

  private Timings() {}

  /** The text with each clock time, and each duration in English, replaced by {@link #BLANK}. */
  public static String masked(String text) {
    return TIMING.matcher(text).replaceAll(BLANK);
  }
}
