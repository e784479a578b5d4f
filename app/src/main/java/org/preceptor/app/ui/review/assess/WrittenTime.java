package org.preceptor.app.ui.review.assess;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.timeline.Time;

/**
 * A time as people write it in a text: {@code 1:24}, {@code 75:02.5} or {@code 1:15:02}. Before
 * "min" it is a length, and no moment.
 *
 * @param start the index of its first character
 * @param end the index after its last
 */
public record WrittenTime(int start, int end, Time time) {
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?<!\\d:?)(?:(\\d{1,2}):([0-5]\\d)|(\\d{1,3})):([0-5]\\d(?:\\.\\d{1,3})?)(?!:?\\d|"
              + " min\\b)");

  /** Those in the text that lie within a case of this duration. */
  static List<WrittenTime> in(String text, Time duration) {
    return CLOCK
        .matcher(text)
        .results()
        .map(found -> new WrittenTime(found.start(), found.end(), time(found)))
        .filter(written -> !written.time.isAfter(duration))
        .toList();
  }

  /** The time, if the text is one and nothing else. */
  public static Optional<Time> parse(String text) {
    Matcher whole = CLOCK.matcher(text.strip());
    return whole.matches() ? Optional.of(time(whole)) : Optional.empty();
  }

  private static Time time(MatchResult found) {
    int minutes =
        found.group(1) == null
            ? Integer.parseInt(found.group(3))
            : 60 * Integer.parseInt(found.group(1)) + Integer.parseInt(found.group(2));
    return Time.ofSeconds(60 * minutes + Double.parseDouble(found.group(4)));
  }
}
