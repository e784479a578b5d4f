package org.preceptor.store.text;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/** Reads a date as people and spreadsheets write one, and never guesses which number is the day. */
public final class TypedDate {
  /** Which number comes first in a date such as 03/04/2026. Only the user can say. */
  public enum Order {
    DAY_FIRST,
    MONTH_FIRST
  }

  private static final Pattern TIME =
      Pattern.compile(
          "(?:t|,? )\\d{1,2}:\\d\\d[\\d:.]*(?: ?[ap]m)?(?: ?(?:z|utc|[+-]\\d\\d:?\\d\\d))?$");
  private static final Pattern WEEKDAY =
      Pattern.compile("^'?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?");
  private static final Pattern GAP =
      Pattern.compile("[-/._, ]+|(?<=\\d)(?=[a-z])|(?<=[a-z])(?=\\d)");
  private static final Pattern WORD = Pattern.compile("[a-z]{3,}");
  private static final Pattern OVERPADDED = Pattern.compile("\\b0\\d\\d");
  private static final String DAY_FIRST = "d M [uuuu][uu]";
  private static final String MONTH_FIRST = "M d [uuuu][uu]";

  /** The last is for 26/04/13, which is year first in much of Asia. */
  private static final List<String> FORMS =
      List.of(
          "uuuu[ ][年][ ]M[ ][月][ ]d[ ][日]",
          "uuuuMMdd",
          "d MMMM [uuuu][uu]",
          "MMMM d uuuu",
          DAY_FIRST,
          MONTH_FIRST,
          "uu M dd");

  private static final int FIRST_YEAR = 1900;
  private static final int LAST_YEAR = 2199;

  private TypedDate() {}

  /**
   * The one date that the text can mean.
   *
   * @throws BadInputException if it is no date, or could be two
   */
  public static LocalDate parse(String text) {
    List<LocalDate> readings = readings(text);
    if (readings.isEmpty()) {
      throw new BadInputException(
          "\"%s\" is not a date. Write it as year-month-day, like 2026-04-23.".formatted(text));
    }
    if (isAmbiguous(text)) {
      throw new BadInputException(
          "\"%s\" could be %s. Write it as year-month-day."
              .formatted(text, readings.stream().map(TypedDate::inWords).collect(joining(" or "))));
    }
    return readings.get(0);
  }

  public static boolean isAmbiguous(String text) {
    return readings(text).size() > 1;
  }

  /** The date, if it is written with its year last and exists in this order. */
  public static Optional<LocalDate> parse(String text, Order order) {
    return read(bare(text), order == Order.DAY_FIRST ? DAY_FIRST : MONTH_FIRST);
  }

  /** Such as "3 Apr 2026". */
  public static String inWords(LocalDate date) {
    return DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US).format(date);
  }

  private static List<LocalDate> readings(String text) {
    String bare = bare(text);
    return FORMS.stream().flatMap(form -> read(bare, form).stream()).distinct().toList();
  }

  private static Optional<LocalDate> read(String bare, String form) {
    DateTimeFormatter strict =
        DateTimeFormatter.ofPattern(form, Locale.US).withResolverStyle(ResolverStyle.STRICT);
    try {
      return Optional.of(LocalDate.parse(bare, strict))
          .filter(any -> !OVERPADDED.matcher(bare).find())
          .filter(day -> day.getYear() >= FIRST_YEAR && day.getYear() <= LAST_YEAR);
    } catch (DateTimeParseException notInThisForm) {
      return Optional.empty();
    }
  }

  /** The day, month and year alone, a space apart, with a month's name in full. */
  private static String bare(String text) {
    String plain =
        Names.key(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll("\\p{Pd}", "-");
    String date = TIME.matcher(WEEKDAY.matcher(plain).replaceFirst("")).replaceFirst("");
    return WORD.matcher(
            GAP.matcher(date.replaceAll("(?<=\\d)(?:st|nd|rd|th)", ""))
                .replaceAll(" ")
                .stripTrailing())
        .replaceAll(word -> month(word.group()));
  }

  private static String month(String start) {
    return Stream.of(Month.values())
        .filter(month -> month.name().startsWith(start.toUpperCase(Locale.ROOT)))
        .map(month -> month.getDisplayName(TextStyle.FULL, Locale.US))
        .findFirst()
        .orElse(start);
  }
}
