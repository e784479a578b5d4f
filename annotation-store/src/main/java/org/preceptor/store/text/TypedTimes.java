package org.preceptor.store.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;

/**
 * Reads times as people and spreadsheets write them: {@code 75.5}, {@code 75,5}, {@code 1:15.5},
 * {@code 00:01:15,500} or {@code 1 min 15.5 s}. Whether the mark in {@code 1,234} is a decimal one
 * is learnt from the file's other times, and is never guessed.
 */
public final class TypedTimes {
  /** What a bare number counts, as its column's heading says. */
  public enum Unit {
    MILLISECONDS("0.001"),
    SECONDS("1"),
    MINUTES("60"),
    /** Headed "h:mm", so that 1:15 is an hour and a quarter. */
    HOURS("3600");

    private final BigDecimal seconds;

    Unit(String seconds) {
      this.seconds = new BigDecimal(seconds);
    }
  }

  /** Follows a time that a spreadsheet holds as hours and minutes, as it does a typed 1:15. */
  public static final String SHOWN_WITHOUT_SECONDS = " (h:mm)";

  private static final int LONGEST = 40;
  private static final BigDecimal MOST_SECONDS = BigDecimal.valueOf(1_000_000_000);
  private static final String NUMBER = "(\\d+(?:[.,]\\d*)?|[.,]\\d+)";
  private static final Pattern PLAIN = Pattern.compile(NUMBER + "(?:e[+-]?\\d{1,2})?");
  private static final Pattern DOUBTFUL = Pattern.compile("[1-9]\\d{0,2}([.,])\\d{3}");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([.,'’ ])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)[.,]\\d+)?");
  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d+):)?(\\d+):(\\d\\d?(?:[.,]\\d+)?)(?: ?([ap])m)?");
  private static final Pattern WORDS =
      Pattern.compile(
          "(?:pt)?(?:%1$s ?h(?:ours?|rs?)? ?)?(?:%1$s ?(?:m|mins?|minutes?|['’′]) ?)?(?:%1$s ?(?:s|secs?|seconds?|[\"”]|′′))?"
              .formatted(NUMBER));
  private static final Pattern SUFFIXED = Pattern.compile("(.*\\d) ?(ms|s|secs?|seconds?)");

  private final Set<String> decimalMarks = new HashSet<>();
  private final Set<String> groupingMarks = new HashSet<>();
  private final String usualMark;

  /**
   * A reader for one file.
   *
   * @param cells all of its times
   * @param decimalComma whether its layout suggests one, as semicolons between cells do
   */
  public TypedTimes(Collection<String> cells, boolean decimalComma) {
    cells.stream().map(TypedTimes::bare).forEach(this::learnFrom);
    usualMark = decimalComma ? "," : ".";
  }

  /**
   * The one time that the cell can mean.
   *
   * @throws BadInputException if it is no time, or could be two
   */
  public Time parse(String cell, Unit unit) {
    BigDecimal seconds =
        Optional.of(bare(cell))
            .filter(text -> !text.isEmpty() && text.length() <= LONGEST)
            .flatMap(text -> seconds(text, unit))
            .filter(value -> value.compareTo(MOST_SECONDS) < 0)
            .orElseThrow(() -> notATime(cell));
    return new Time(seconds.movePointRight(6).setScale(0, RoundingMode.HALF_UP).longValueExact());
  }

  private void learnFrom(String text) {
    if (text.length() > LONGEST || DOUBTFUL.matcher(text).matches()) {
      return;
    }
    Matcher grouped = GROUPED.matcher(text);
    String rest = text;
    if (grouped.matches()) {
      groupingMarks.add(grouped.group(1));
      rest = text.replace(grouped.group(1), "");
    }
    Stream.of(".", ",").filter(rest::contains).forEach(decimalMarks::add);
  }

  private Optional<BigDecimal> seconds(String text, Unit unit) {
    if (text.endsWith(SHOWN_WITHOUT_SECONDS)) {
      return unit == Unit.HOURS
          ? clock(text.replace(SHOWN_WITHOUT_SECONDS, ""), unit)
          : Optional.empty();
    }
    Matcher suffixed = SUFFIXED.matcher(text);
    Optional<BigDecimal> counted =
        suffixed.matches()
            ? number(
                suffixed.group(1),
                suffixed.group(2).equals("ms") ? Unit.MILLISECONDS : Unit.SECONDS)
            : number(text, unit);
    return counted.or(() -> clock(text, unit)).or(() -> words(text));
  }

  private Optional<BigDecimal> number(String text, Unit unit) {
    Matcher doubtful = DOUBTFUL.matcher(text);
    Matcher grouped = GROUPED.matcher(text);
    boolean thousands = grouped.matches() && !(doubtful.matches() && isDecimal(doubtful));
    return Optional.of(thousands ? text.replace(grouped.group(1), "") : text)
        .filter(digits -> PLAIN.matcher(digits).matches())
        .map(digits -> decimal(digits).multiply(unit.seconds));
  }

  private boolean isDecimal(Matcher doubtful) {
    String mark = doubtful.group(1);
    if (decimalMarks.contains(mark) != groupingMarks.contains(mark)) {
      return decimalMarks.contains(mark);
    }
    if (decimalMarks.isEmpty() && (mark.equals(".") || mark.equals(usualMark))) {
      return true;
    }
    String text = doubtful.group();
    throw new BadInputException(
        "\"%s\" could be %s or %s. Write it as one of those."
            .formatted(text, text.replace(mark, ""), text.replace(',', '.') + "0"));
  }

  private static Optional<BigDecimal> clock(String text, Unit unit) {
    Matcher match = CLOCK.matcher(text);
    if (!match.matches()) {
      return Optional.empty();
    }
    boolean hasHours = match.group(1) != null;
    BigDecimal hours = decimal(match.group(1));
    BigDecimal minutes = decimal(match.group(2));
    BigDecimal seconds = decimal(match.group(3));
    if (seconds.doubleValue() >= 60 || (hasHours && minutes.doubleValue() >= 60)) {
      return Optional.empty();
    }
    // A spreadsheet shows 0:01:15 as 12:01:15 AM.
    if (match.group(4) != null) {
      if (!hasHours) {
        return Optional.empty();
      }
      hours = BigDecimal.valueOf(hours.longValue() % 12 + (match.group(4).equals("p") ? 12 : 0));
    }
    return Optional.of(
        !hasHours && unit == Unit.HOURS
            ? sum(minutes, seconds, BigDecimal.ZERO)
            : sum(hours, minutes, seconds));
  }

  private static Optional<BigDecimal> words(String text) {
    return Optional.of(WORDS.matcher(text))
        .filter(match -> match.matches() && !text.equals("pt"))
        .map(m -> sum(decimal(m.group(1)), decimal(m.group(2)), decimal(m.group(3))));
  }

  private static BigDecimal sum(BigDecimal hours, BigDecimal minutes, BigDecimal seconds) {
    return hours
        .multiply(Unit.HOURS.seconds)
        .add(minutes.multiply(Unit.MINUTES.seconds))
        .add(seconds);
  }

  private static BigDecimal decimal(@Nullable String digits) {
    return digits == null ? BigDecimal.ZERO : new BigDecimal(digits.replace(',', '.'));
  }

  private static String bare(String cell) {
    return Names.key(Normalizer.normalize(cell, Normalizer.Form.NFKC)).replaceFirst("^['+]", "");
  }

  private static BadInputException notATime(String cell) {
    if (cell.endsWith(SHOWN_WITHOUT_SECONDS)) {
      return new BadInputException(
          ("\"%s\" could be minutes and seconds, but the spreadsheet took it for hours and minutes."
                  + " Format the column as h:mm:ss, and correct what then looks wrong.")
              .formatted(cell.replace(SHOWN_WITHOUT_SECONDS, "")));
    }
    String shown = cell.length() > LONGEST ? cell.substring(0, LONGEST) + "..." : cell;
    String what =
        cell.matches("\\d+:\\d\\d:\\d\\d[:;]\\d+")
            ? "ends in a frame number, whose rate is not known"
            : "is not a time from 0 up";
    return new BadInputException(
        "\"%s\" %s. Write it like 75.5, 1:15.5 or 0:01:15.5.".formatted(Names.tidy(shown), what));
  }
}
