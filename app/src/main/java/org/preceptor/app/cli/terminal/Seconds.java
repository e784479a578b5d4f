package org.preceptor.app.cli.terminal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Reads the times that commands are given, against the case that they are in. */
public final class Seconds {
  /** A time that was typed to the millisecond is taken for the frame's edge that it stands for. */
  private static final Time ROUNDING = new Time(999);

  /** A length that was rounded up is still taken for the end. */
  private static final double OVERRUN = 1;

  private static final Pattern RANGE =
      Pattern.compile("\\s*(\\d+(?:\\.\\d+)?)\\s*(?:-|–|\\.\\.)\\s*(\\d+(?:\\.\\d+)?)\\s*");

  private Seconds() {}

  public static Time moment(Case subject, double seconds) {
    if (!subject.hasVideo()) {
      throw new BadInputException("The case " + subject.label() + " has no video.");
    }
    if (!(seconds >= 0 && seconds < subject.duration().seconds())) {
      throw outside(subject, seconds);
    }
    return Time.ofSeconds(seconds);
  }

  public static TimeRange range(Case subject, double from, double to) {
    Time start = moment(subject, from);
    if (!(to >= 0 && to <= subject.duration().seconds() + OVERRUN)) {
      throw outside(subject, to);
    }
    return TimeRange.between(start, Time.ofSeconds(to).min(subject.duration()))
        .orElseThrow(
            () ->
                new BadInputException(
                    "A range must end after it starts, which %s to %s does not."
                        .formatted(from, to)));
  }

  /** Reads a range such as {@code 12.5-30}. */
  public static TimeRange range(Case subject, String text) {
    Matcher ends = RANGE.matcher(text);
    if (!ends.matches()) {
      throw new BadInputException(
          "\"" + text + "\" is not a range. Give seconds, such as 12.5-30.");
    }
    return range(subject, Double.parseDouble(ends.group(1)), Double.parseDouble(ends.group(2)));
  }

  /**
   * A range that takes in no frame by a mere rounding of its ends, as 0.033 would at 30 a second.
   */
  public static TimeRange clip(Case subject, double from, double to) {
    TimeRange typed = range(subject, from, to);
    return TimeRange.between(
            typed.start().plus(ROUNDING), typed.end().minus(ROUNDING.min(typed.end())))
        .orElse(typed);
  }

  private static BadInputException outside(Case subject, double seconds) {
    return new BadInputException(
        "%s runs from 0 to %s seconds, so %s is outside it."
            .formatted(subject.label(), subject.duration().seconds(), seconds));
  }
}
