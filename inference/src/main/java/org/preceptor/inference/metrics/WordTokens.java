package org.preceptor.inference.metrics;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A text as the report metrics see it: lower-cased runs of letters and digits. */
public record WordTokens(List<String> list) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  public WordTokens {
    list = List.copyOf(list);
  }

  public static WordTokens of(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    return new WordTokens(WORD.matcher(plain).results().map(MatchResult::group).toList());
  }

  /** Whether a text has more words than this, found without keeping them. */
  public static boolean exceed(String text, int most) {
    return WORD.matcher(text).results().skip(most).findAny().isPresent();
  }

  public int count() {
    return list.size();
  }

  /** The words with a space between them. */
  public String joined() {
    return String.join(" ", list);
  }

  /** How often each run of {@code length} words occurs. */
  Map<List<String>, Integer> grams(int length) {
    Map<List<String>, Integer> counts = new HashMap<>();
    for (int start = 0; start + length <= count(); start++) {
      counts.merge(list.subList(start, start + length), 1, Integer::sum);
    }
    return counts;
  }
}
