package org.preceptor.store.exchange;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Track;

/** Cholec80's text: a file for each case, with a row for each frame from first label to last. */
final class Cholec80Writer implements PhaseWriter {
  @Override
  public String name() {
    return "cholec80";
  }

  @Override
  public Map<String, String> write(
      SortedMap<CaseLabel, Track> tracks, Function<CaseLabel, FrameClock> clocks) {
    Map<String, String> files = new LinkedHashMap<>();
    tracks.forEach(
        (label, track) -> files.put(label + "-phase.txt", text(track, clocks.apply(label))));
    return files;
  }

  private static String text(Track track, FrameClock clock) {
    if (clock.startOf(TextTable.MAX_ROWS).isBefore(track.end())) {
      throw new BadInputException(
          "That would be more than %d rows in one file. Pass a lower --fps."
              .formatted(TextTable.MAX_ROWS));
    }
    StringBuilder text = new StringBuilder(Cells.line('\t', "Frame", "Phase"));
    Map<String, String> lines = new HashMap<>();
    for (long frame = 0; clock.startOf(frame).isBefore(track.end()); frame++) {
      // A gap needs rows of its own, or the phase before it would be read as holding through it.
      String phase = track.at(clock.startOf(frame)).map(Segment::phase).orElse(Stretch.UNLABELLED);
      if (!clock.startOf(frame).isBefore(track.segments().get(0).start())) {
        text.append(frame)
            .append('\t')
            .append(lines.computeIfAbsent(phase, p -> Cells.line('\t', p)));
      }
    }
    return text.toString();
  }
}
