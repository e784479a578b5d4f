package org.preceptor.store.exchange;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;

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

  /** Reads a sheet. {@code rater} stands in for rows that name none. */
  public static ScoreSheet read(TableFile file, Rubric rubric, Optional<Author.Person> rater) {
    ScoreColumns columns = ScoreColumns.find(file, rubric);
    List<ScoreRow> rows = new ScoreRows(columns, rubric, rater).read();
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
}
