package org.preceptor.store.exchange.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.store.domain.BadInputException;

/** Rows of cells, from text or from a sheet of a workbook. Empty rows are passed over. */
public sealed interface Table permits TextTable, WorkbookTable, RenamedTable, JigsawsTable {
  /** How far down a header is looked for, past titles and notes. */
  int HEAD_ROWS = 50;

  int MAX_COLUMNS = 1000;

  /** The first rows. */
  List<Row> head();

  void forEach(Consumer<Row> reader);

  /** What to do about a row that has more cells than its header. */
  String adviceOnSpareCells();

  /** Its name, if it is one of several sheets. */
  default Optional<String> sheet() {
    return Optional.empty();
  }

  /** Whether it is laid out as spreadsheets do where a comma is the decimal mark. */
  default boolean suggestsDecimalComma() {
    return false;
  }

  /**
   * Reads the rows under a header, but for copies of it that pasting has left. A fault is given its
   * row's place.
   */
  default void forEachUnder(Row header, Consumer<Row> reader) {
    forEach(
        row -> {
          if (row.number() <= header.number() || row.filled().equals(header.filled())) {
            return;
          }
          try {
            reader.accept(row);
          } catch (BadInputException e) {
            throw e.at(row.place());
          }
        });
  }

  /** Refuses a row whose cells may have slipped out from under their headings. */
  default void requireWithin(Row header, Row row) {
    if (row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new BadInputException("there are more cells than headings. " + adviceOnSpareCells());
    }
  }

  /** {@link String#strip} leaves the no-break and zero-width spaces that pasted text brings. */
  static String strip(String cell) {
    return cell.replace('\u00A0', ' ').replace('\u202F', ' ').replace("\u200B", "").strip();
  }
}
