package org.preceptor.store.text;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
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
  private static final String GAP = "[-/._, ]+";
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/._ 年]+(\\d\\d?)[-/._ 月]+(\\d\\d?)[日.]?");
  private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)" + GAP + "(\\d\\d?)" + GAP + "(\\d{4}|\\d\\d)");
  private static final Pattern DAY_NAME =
      Pattern.compile("(\\d\\d?)(?:st|nd|rd|th)?[-/._ ]*([a-z]{3,9})[-/._, ]*(\\d{4}|\\d\\d)");
  private static final Pattern NAME_DAY =
      Pattern.compile("([a-z]{3,9})" + GAP + "(\\d\\d?)(?:st|nd|rd|th)?" + GAP + "(\\d{4})");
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
    Matcher match = YEAR_LAST.matcher(bare(text));
    int day = order == Order.DAY_FIRST ? 1 : 2;
    return match.matches()
        ? day(match.group(3), number(match, 3 - day), number(match, day))
        : Optional.empty();
  }

  /** Such as "3 Apr 2026". */
  public static String inWords(LocalDate date) {
    return DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US).format(date);
  }

  private static List<LocalDate> readings(String text) {
    String bare = bare(text);
    return Stream.of(
            read(YEAR_FIRST, bare, m -> day(m.group(1), number(m, 2), number(m, 3))),
            read(COMPACT, bare, m -> day(m.group(1), number(m, 2), number(m, 3))),
            read(DAY_NAME, bare, m -> day(m.group(3), month(m.group(2)), number(m, 1))),
            read(NAME_DAY, bare, m -> day(m.group(3), month(m.group(1)), number(m, 2))),
            parse(text, Order.DAY_FIRST),
            parse(text, Order.MONTH_FIRST),
            // 26/04/13 is year first in much of Asia.
            read(
                YEAR_LAST,
                bare,
                m ->
                    m.group(1).length() == 2
                        ? day(m.group(1), number(m, 2), number(m, 3))
                        : Optional.empty()))
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }

  private static Optional<LocalDate> read(
      Pattern form, String text, Function<Matcher, Optional<LocalDate>> reader) {
    return Optional.of(form.matcher(text)).filter(Matcher::matches).flatMap(reader);
  }

  private static String bare(String text) {
    String plain =
        Names.key(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll("\\p{Pd}", "-");
    return TIME.matcher(WEEKDAY.matcher(plain).replaceFirst("")).replaceFirst("");
  }

  private static Optional<LocalDate> day(String year, int month, int day) {
    int whole = Integer.parseInt(year) + (year.length() == 2 ? 2000 : 0);
    boolean exists =
        whole >= FIRST_YEAR
            && whole <= LAST_YEAR
            && month >= 1
            && month <= 12
            && YearMonth.of(whole, month).isValidDay(day);
    return exists ? Optional.of(LocalDate.of(whole, month, day)) : Optional.empty();
  }

  private static int month(String name) {
    return Stream.of(Month.values())
        .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
        .mapToInt(Month::getValue)
        .findFirst()
        .orElse(0);
  }

  private static int number(Matcher match, int group) {
    return Integer.parseInt(match.group(group));
  }
}
