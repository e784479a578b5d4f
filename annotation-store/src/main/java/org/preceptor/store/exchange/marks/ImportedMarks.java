package org.preceptor.store.exchange.marks;

import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CasePart;

/**
 * What one file says about one case.
 *
 * @param part what its times count from
 * @param lastStated the latest time that the file names, which its last row may hold beyond
 * @param countsFrames whether its times rest on a frame rate
 */
public record ImportedMarks(CasePart part, MarkSet marks, Time lastStated, boolean countsFrames) {
  public CaseLabel label() {
    return part.label();
  }

  /** The same, within its own video, and with times that count from the start of the case. */
  public ImportedMarks onCaseClock() {
    MarkSet own = part.video().map(video -> marks.until(video.duration())).orElse(marks);
    return new ImportedMarks(
        CasePart.whole(label()),
        own.after(part.start()),
        lastStated.plus(part.start()),
        countsFrames);
  }
}
