package org.preceptor.store.exchange.sheets;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.WholeNumber;

/**
 * What each column of a score sheet holds, as its header says.
 *
 * @param items the column of each rubric item that the sheet has, the overall rating included
 */
record ScoreColumns(
    Table table,
    Row header,
    int caseId,
    OptionalInt rater,
    OptionalInt trainee,
    OptionalInt narrative,
    Map<RubricItem, Integer> items) {
  private static final List<String> ID = List.of("id");
  private static final List<String> RATER =
      List.of(
          "rater", "rater id", "rater name", "investigator", "assessor", "reviewer", "annotator");
  private static final List<String> TRAINEE =
      List.of("trainee", "trainee id", "trainee name", "student", "resident");
  private static final List<String> NARRATIVE =
      List.of("narrative", "feedback", "comments", "comment", "notes");

  /** The header is the first row that names the case's column and something to import. */
  static ScoreColumns find(TableFile file, Rubric rubric) {
    for (Table table : file.readings()) {
      for (Row row : table.head()) {
        OptionalInt named = row.column(FrameColumns.CASE);
        OptionalInt caseId = named.isPresent() ? named : row.column(ID);
        Map<RubricItem, Integer> items = caseId.isPresent() ? items(row, rubric) : Map.of();
        if (caseId.isPresent() && (!items.isEmpty() || row.column(NARRATIVE).isPresent())) {
          if (named.isEmpty() && mayCountAnswers(file, row, rubric)) {
            throw new BadInputException(
                "%s: %s holds numbers, and could count a form's answers rather than name cases. Say which column is the case with --column HEADING=case."
                    .formatted(row.place(), Row.quoted(row.cell(caseId.getAsInt()))));
          }
          return new ScoreColumns(
              table,
              row,
              caseId.getAsInt(),
              row.column(RATER),
              row.column(TRAINEE),
              row.column(NARRATIVE),
              items);
        }
      }
    }
    throw new BadInputException(
        "%s has no header row with a \"case\" column and the items of %s (%s). Match other headings with --column, or pass another --rubric."
            .formatted(file.name(), rubric.name(), String.join(", ", rubric.itemNames())));
  }

  /** The columns of a row that would mean something, were it a header. */
  static IntStream understoodIn(TableFile file, Row row, Rubric rubric) {
    boolean idIsCase =
        row.column(FrameColumns.CASE).isEmpty() && !mayCountAnswers(file, row, rubric);
    return IntStream.concat(
        plainIn(row, rubric), idIsCase ? row.column(ID).stream() : IntStream.empty());
  }

  /** Online forms number their answers under "ID", and then the case is in some other column. */
  private static boolean mayCountAnswers(TableFile file, Row header, Rubric rubric) {
    OptionalInt id = header.column(ID);
    return !header.headingsBesides(IntStream.concat(plainIn(header, rubric), id.stream())).isEmpty()
        && file.readings().stream()
            .map(Table::head)
            .filter(head -> head.contains(header))
            .flatMap(List::stream)
            .filter(row -> row.number() > header.number() && !row.isAside())
            .flatMap(row -> row.cell(id).stream())
            .allMatch(cell -> WholeNumber.parse(cell).isPresent());
  }

  private static IntStream plainIn(Row row, Rubric rubric) {
    return Stream.concat(
            Stream.of(FrameColumns.CASE, RATER, TRAINEE, NARRATIVE),
            rubric.itemsAndOverall().stream().map(item -> item.headings().toList()))
        .flatMapToInt(headings -> row.column(headings).stream());
  }

  /** The headings that mean nothing here. A misspelt item is among them. */
  List<String> ignored() {
    return header.headingsBesides(
        IntStream.concat(
            items.values().stream().mapToInt(Integer::intValue),
            Stream.of(OptionalInt.of(caseId), rater, trainee, narrative)
                .flatMapToInt(OptionalInt::stream)));
  }

  private static Map<RubricItem, Integer> items(Row header, Rubric rubric) {
    Map<RubricItem, Integer> found = new LinkedHashMap<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      int[] columns = item.headings().flatMapToInt(header::columns).toArray();
      if (columns.length > 1) {
        throw new BadInputException(
            "%s: \"%s\" has more than one column.".formatted(header.place(), item.name()));
      }
      Arrays.stream(columns).forEach(column -> found.put(item, column));
    }
    return found;
  }
}
