package org.preceptor.store.exchange.readers;

import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.store.exchange.table.Row;

/**
 * Follows whose work a table's rows are. A case and its rater are often written only on their first
 * row, or in merged cells, and then hold for the rows below.
 */
final class Attribution {
  /** As the table spells them. */
  record Whose(Optional<String> caseName, Optional<String> rater) {}

  private final OptionalInt caseColumn;
  private final OptionalInt raterColumn;
  private Whose current = new Whose(Optional.empty(), Optional.empty());

  Attribution(OptionalInt caseColumn, OptionalInt raterColumn) {
    this.caseColumn = caseColumn;
    this.raterColumn = raterColumn;
  }

  /** Must be given the rows in order. */
  Whose of(Row row) {
    if (caseColumn.isPresent() || raterColumn.isPresent()) {
      Optional<String> named = row.cell(caseColumn).or(current::caseName);
      Optional<String> above = named.equals(current.caseName) ? current.rater : Optional.empty();
      current = new Whose(named, row.cell(raterColumn).or(() -> above));
    }
    return current;
  }
}
