package org.preceptor.store.exchange.writers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.table.Cells;
import org.preceptor.store.exchange.table.TextTable;

/** Cholec80's text: a file for each case, with a row for each frame from first label to last. */
final class Cholec80Writer implements PhaseWriter {
  @Override
  public String name() {
    return "cholec80";
  }

  @Override
  public String title() {
    return "Cholec80 text, a row for each frame";
  }

  @Override
  public boolean countsFrames() {
    return true;
  }

  @Override
  public Map<String, byte[]> write(
      List<ExportedTrack> tracks, Function<CaseLabel, FrameClock> clocks) {
    return PhaseWriter.fileEach(
        tracks, "-phase.txt", each -> text(each.track(), clocks.apply(each.label())));
  }

  private static String text(Track track, FrameClock clock) {
    long end = clock.firstFrom(track.end());
    if (end > TextTable.MAX_ROWS) {
      throw new BadInputException(
          "That would be more than %d rows in one file. Pass a lower --fps."
              .formatted(TextTable.MAX_ROWS));
    }
    StringBuilder text = new StringBuilder(Cells.line('\t', "Frame", "Phase"));
    Map<String, String> lines = new HashMap<>();
    for (long frame = clock.firstFrom(track.segments().get(0).start()); frame < end; frame++) {
      // A gap needs rows of its own, or the phase before it would be read as holding through it.
      String phase = track.at(clock.startOf(frame)).map(Segment::phase).orElse(Stretch.UNLABELLED);
      text.append(frame)
          .append('\t')
          .append(lines.computeIfAbsent(phase, p -> Cells.line('\t', p)));
    }
    return text.toString();
  }
}
