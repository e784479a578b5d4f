package org.preceptor.store.exchange;

import java.math.BigDecimal;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.Track;

/** One table for all cases, with a row for each segment and times in seconds. */
final class PhaseCsvWriter implements PhaseWriter {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public Map<String, String> write(
      SortedMap<CaseLabel, Track> tracks, Function<CaseLabel, FrameClock> clocks) {
    StringBuilder text = new StringBuilder(Cells.line(',', "case", "phase", "start", "end"));
    tracks.forEach(
        (label, track) -> {
          for (Segment each : track.segments()) {
            text.append(
                Cells.line(
                    ',', label.text(), each.phase(), seconds(each.start()), seconds(each.end())));
          }
        });
    return Map.of("phases.csv", text.toString());
  }

  private static String seconds(Time time) {
    return BigDecimal.valueOf(time.micros(), 6).stripTrailingZeros().toPlainString();
  }
}
