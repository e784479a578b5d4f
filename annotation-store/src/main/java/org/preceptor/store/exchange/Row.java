package org.preceptor.store.exchange;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Names;

/**
 * One row of a table, without the spaces around its cells.
 *
 * @param number as a spreadsheet shows it, from 1
 */
record Row(String file, long number, List<String> cells) {
  /** The cell's text, which is empty past the end of the row. */
  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  List<String> filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  /** The column under the earliest of these headings that this row has, however it is spelt. */
  OptionalInt column(List<String> headings) {
    return headings.stream().flatMapToInt(this::columns).findFirst();
  }

  IntStream columns(String heading) {
    String key = Names.looseKey(heading);
    return IntStream.range(0, cells.size()).filter(i -> headingKey(cells.get(i)).equals(key));
  }

  String place() {
    return file + ", row " + number;
  }

  /** Shortens a cell for an error message, and puts it in quotes. */
  static String quoted(String cell) {
    String line = Names.tidy(cell).replaceAll("\\p{Cc}", "?");
    return "\"" + (line.length() <= 60 ? line : line.substring(0, 57) + "...") + "\"";
  }

  /** Forms often add the scale to a heading, as in "Overall (1-5)". */
  private static String headingKey(String cell) {
    return Names.looseKey(cell.replaceFirst("[(\\[] ?\\d+ ?(-|–|to) ?\\d+ ?[)\\]]$", ""));
  }
}
