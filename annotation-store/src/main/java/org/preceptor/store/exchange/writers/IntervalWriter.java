package org.preceptor.store.exchange.writers;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.table.SheetFormat;

/** One spreadsheet for all cases, with a row for each segment and times in seconds. */
record IntervalWriter(SheetFormat format) implements PhaseWriter {
  @Override
  public String name() {
    return format.extension();
  }

  @Override
  public String title() {
    return "Spreadsheet (" + format + ")";
  }

  @Override
  public Map<String, byte[]> write(
      List<ExportedTrack> tracks, Function<CaseLabel, FrameClock> clocks) {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of("case", "phase", "start", "end"));
    for (ExportedTrack each : tracks) {
      for (Segment segment : each.track().segments()) {
        rows.add(
            List.of(
                each.label().text(),
                segment.phase(),
                seconds(segment.start()),
                seconds(segment.end())));
      }
    }
    return Map.of("phases." + name(), format.write("Phases", rows));
  }

  /** Without trailing zeros, and never as 1E+2. */
  private static BigDecimal seconds(Time time) {
    BigDecimal seconds = BigDecimal.valueOf(time.micros(), 6).stripTrailingZeros();
    return seconds.setScale(Math.max(0, seconds.scale()), RoundingMode.UNNECESSARY);
  }
}
