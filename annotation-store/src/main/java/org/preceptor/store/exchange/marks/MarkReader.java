package org.preceptor.store.exchange.marks;

import java.util.List;

/** Reads one format of marks. */
interface MarkReader {
  /** What people call the format. */
  String title();

  /** What the file says about each case, or nothing if it is in another format. */
  List<ImportedMarks> read(MarkSource source);
}
