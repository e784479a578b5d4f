package org.preceptor.store.exchange.sheets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.table.JigsawsTable;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.exchange.table.UnknownColumn;

/**
 * A table with a row for each case and rater.
 *
 * @param ignoredColumns the headings that were not understood
 * @param missingItems the rubric's items that have no column
 */
public record ScoreSheet(
    List<ScoreRow> rows, List<String> ignoredColumns, List<String> missingItems) {
  public ScoreSheet {
    rows = List.copyOf(rows);
    ignoredColumns = List.copyOf(ignoredColumns);
    missingItems = List.copyOf(missingItems);
  }

  /**
   * Reads a sheet, some of whose headings the user has matched. {@code rater} stands in for rows
   * that name none.
   */
  public static ScoreSheet read(
      TableFile file,
      Rubric rubric,
      Optional<Author.Person> rater,
      Mapping matched,
      CaseNames names) {
    Optional<TableFile> jigsaws = asJigsaws(file);
    ScoreColumns columns = ScoreColumns.find(jigsaws.orElse(file).renamed(matched), rubric);
    List<ScoreRow> rows =
        new ScoreRows(
                columns, rubric, rater.or(() -> jigsaws.map(any -> JigsawsTable.RATER)), names)
            .read();
    if (rows.isEmpty()) {
      throw new BadInputException(file.name() + " has a header, but no scores under it.");
    }
    return new ScoreSheet(
        rows,
        columns.ignored(),
        rubric.items().stream()
            .filter(item -> !columns.items().containsKey(item))
            .map(RubricItem::name)
            .toList());
  }

  /** The columns that the user could match. */
  public static List<UnknownColumn> unknownColumns(TableFile file, Rubric rubric) {
    return UnknownColumn.in(
        asJigsaws(file).orElse(file), header -> ScoreColumns.understoodIn(file, header, rubric));
  }

  /** What a column can be matched to. */
  public static List<String> columnMeanings(Rubric rubric) {
    return Stream.concat(
            Stream.of("case", "rater", "trainee", "narrative"),
            rubric.itemsAndOverall().stream().map(RubricItem::name))
        .toList();
  }

  private static Optional<TableFile> asJigsaws(TableFile file) {
    return JigsawsTable.in(file).map(table -> new TableFile(file.name(), List.of(table)));
  }
}
