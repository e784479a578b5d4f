package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.TypedTimes;

/**
 * A column of times, whose heading may give their unit: "Start", "end_ms" or "First frame".
 *
 * @param unit absent for frame numbers
 */
record TimeColumn(int index, Optional<TypedTimes.Unit> unit) {
  private static final String UNIT =
      "(ms|msecs?|millis|milliseconds?|s|secs?|seconds?|mins?|minutes?|hh?mm|h{0,2}mm?ss\\w{0,3}|frames?(?:no|number|id|idx|index)?)";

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
        found.add(new TimeColumn(column, unit(unit)));
      }
    }
    return found.stream().min(Comparator.comparing(TimeColumn::countsFrames));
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
    return Optional.of(word.startsWith("min") ? TypedTimes.Unit.MINUTES : TypedTimes.Unit.SECONDS);
  }
}
