package org.preceptor.store.exchange.readers;

import java.util.List;
import org.preceptor.store.exchange.phases.ImportedPhases;

/** Reads one format of phase labels. */
interface PhaseReader {
  /** What users call the format. */
  String title();

  /** Every tier of every case in a file, or none if it is not in this format. */
  List<ImportedPhases> read(PhaseSource source);

  /** Whether a column that it does not know could be one that it needs. */
  default boolean takesAnyHeadings() {
    return false;
  }
}
