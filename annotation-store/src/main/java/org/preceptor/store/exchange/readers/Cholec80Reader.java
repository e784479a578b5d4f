package org.preceptor.store.exchange.readers;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.exchange.phases.ImportedPhases;

/** Cholec80's text: a row holds until the next row, and the last for one more step. */
final class Cholec80Reader implements PhaseReader {
  @Override
  public String title() {
    return "Cholec80";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    return FrameMarks.in(source).stream()
        .map(marks -> marks.forOneMoreStep(source.clock(marks.part(), Optional.empty())))
        .toList();
  }
}
