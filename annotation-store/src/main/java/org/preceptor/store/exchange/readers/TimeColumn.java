package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.TypedTimes;

/**
 * A column of times, whose heading may give their unit: "Start", "end_ms" or "First frame".
 *
 * @param unit absent for frame numbers
 * @param clock the fields that its heading spells out, such as "mm.ss", or else nothing
 */
record TimeColumn(int index, Optional<TypedTimes.Unit> unit, String clock) {
  private static final String UNIT =
      "(ms|msecs?|millis|milliseconds?|s|secs?|seconds?|mins?|minutes?|min(?:ute)?s?sec(?:ond)?s?|hh?mm|h{0,2}mm?ss\\w{0,3}|frames?(?:no|number|id|idx|index)?)";

  private static final Pattern CLOCK =
      Pattern.compile("(?<![a-z])(?:hh?[:.,])?(?:hh?[:.,]mm|(?:mm?|min[a-z]*)[:.,](?:ss|sec))");
  private static final Pattern DOTTED = Pattern.compile("\\d+(?:[.,]\\d\\d?)*");
  private static final Pattern NUMBER = Pattern.compile("[0.,]*+[1-9][\\d.,]*+(?:[eE][+-]?\\d+)?");

  static final Pattern START = headed("start|starts|begin|beginning|from|onset|first");
  static final Pattern END = headed("end|ends|stop|finish|to|until|offset|last");
  static final Pattern DURATION = headed("duration|length");

  /** Where a sheet has both, times are taken rather than frames, which need a rate. */
  static Optional<TimeColumn> in(Row header, Pattern heading) {
    List<TimeColumn> found = new ArrayList<>();
    for (int column = 0; column < header.cells().size(); column++) {
      Matcher match = heading.matcher(Names.looseKey(header.cell(column)));
      if (match.matches()) {
        String unit = Objects.toString(match.group(2), Objects.toString(match.group(1), ""));
        found.add(new TimeColumn(column, unit(unit), clockIn(header.cell(column))));
      }
    }
    return found.stream().min(Comparator.comparing(TimeColumn::countsFrames));
  }

  /** The same under a row of units. */
  TimeColumn under(Row units) {
    String cell = units.cell(index);
    String word = Names.looseKey(cell);
    return word.matches(UNIT) ? new TimeColumn(index, unit(word), clockIn(cell)) : this;
  }

  /** A row's time. Under "mm.ss", 2.45 is 2:45, and 14.3 is what a spreadsheet makes of 14.30. */
  Time read(Row row, TypedTimes times) {
    String cell = row.cell(index);
    if (clock.isEmpty() || !NUMBER.matcher(cell).matches()) {
      return times.parse(cell, unit.orElseThrow());
    }
    if (clock.contains(":") || !DOTTED.matcher(cell).matches()) {
      throw new BadInputException(
          "%s is not written as %s, so it could mean two times. Correct it, or say what its column holds with --column."
              .formatted(Row.quoted(cell), clock));
    }
    List<String> fields = List.of((cell.matches("\\d+") ? cell + ".00" : cell).split("[.,]", -1));
    String spelt = String.join(":", fields);
    return times.parse(
        fields.get(fields.size() - 1).length() == 1 ? spelt + "0" : spelt, unit.orElseThrow());
  }

  private static String clockIn(String heading) {
    return CLOCK
        .matcher(Names.key(heading))
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse("");
  }

  boolean countsFrames() {
    return unit.isEmpty();
  }

  private static Pattern headed(String words) {
    return Pattern.compile(
        "(?:phase|segment)?(?:time|t|%1$s)?(?:%2$s)(?:time|timestamp)?(?:in)?%1$s?"
            .formatted(UNIT, words));
  }

  private static Optional<TypedTimes.Unit> unit(String word) {
    if (word.startsWith("frame")) {
      return Optional.empty();
    }
    if (word.matches("ms|msecs?|milli.*")) {
      return Optional.of(TypedTimes.Unit.MILLISECONDS);
    }
    if (word.matches("hh?mm")) {
      return Optional.of(TypedTimes.Unit.HOURS);
    }
    return Optional.of(
        word.matches("mins?|minutes?") ? TypedTimes.Unit.MINUTES : TypedTimes.Unit.SECONDS);
  }
}
