package org.preceptor.store.exchange;

import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;

/** Writes rows that a spreadsheet opens as text and numbers, never as formulas. */
final class Cells {
  private Cells() {}

  /** One line. Text that would start a formula gets the apostrophe that marks it as text. */
  static String line(char separator, Object... cells) {
    Object[] safe =
        Arrays.stream(cells)
            .map(
                cell -> cell instanceof String text && text.matches("[=+@-].*") ? "'" + text : cell)
            .toArray();
    return CSVFormat.DEFAULT.builder().setDelimiter(separator).get().format(safe) + "\n";
  }
}
