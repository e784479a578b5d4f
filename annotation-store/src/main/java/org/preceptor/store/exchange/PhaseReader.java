package org.preceptor.store.exchange;

import java.util.List;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.text.TextFile;

/** Reads one format of phase labels. */
interface PhaseReader {
  /** What such a file looks like, for someone whose file was not recognised. */
  String appearance();

  /**
   * The cases in a file, or none if it is not in this format.
   *
   * @param named the case that the file is about, unless the file itself says
   * @param clocks gives the clock that a case's frame numbers count on
   */
  List<ImportedPhases> read(TextFile file, CaseLabel named, Function<CaseLabel, FrameClock> clocks);
}
