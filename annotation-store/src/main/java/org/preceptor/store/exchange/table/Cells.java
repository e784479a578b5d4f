package org.preceptor.store.exchange.table;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes rows that a spreadsheet opens as text and numbers, never as formulas. */
public final class Cells {
  /**
   * Apostrophes that the text itself starts with are counted in, so that reading takes only ours.
   */
  private static final Pattern FORMULA = Pattern.compile("'*+\\s*+[=+@-]");

  private Cells() {}

  /** One line. Text that would start a formula gets the apostrophe that marks it as text. */
  public static String line(char separator, Object... cells) {
    Object[] safe =
        Arrays.stream(cells)
            .map(cell -> cell instanceof String text && isFormula(text) ? "'" + text : cell)
            .toArray();
    return CSVFormat.DEFAULT.builder().setDelimiter(separator).get().format(safe) + "\n";
  }

  /** A cell as it was before {@link #line} marked it. */
  static String unmarked(String cell) {
    return cell.startsWith("'") && isFormula(cell) ? cell.substring(1) : cell;
  }

  private static boolean isFormula(String text) {
    return FORMULA.matcher(text).lookingAt();
  }
}
