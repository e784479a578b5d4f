package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;

/** A spreadsheet with a row for each phase: its start, and its end or duration. */
final class IntervalReader implements PhaseReader {
  @Override
  public String title() {
    return "CSV or XLSX intervals";
  }

  @Override
  public boolean takesAnyHeadings() {
    return true;
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    List<ImportedPhases> tiers = new ArrayList<>();
    for (Table table : source.tables()) {
      Optional<IntervalColumns> columns =
          table.head().stream().flatMap(row -> IntervalColumns.in(row).stream()).findFirst();
      columns.ifPresent(
          found -> tiers.addAll(new IntervalRows(source, table, withUnits(found, table)).read()));
      // A workbook's other sheets are further tiers, but other separators are the same text again.
      if (columns.isPresent() && table.sheet().isEmpty()) {
        break;
      }
    }
    return tiers;
  }

  private static IntervalColumns withUnits(IntervalColumns columns, Table table) {
    return table.head().stream()
        .filter(row -> row.number() > columns.header().number())
        .findFirst()
        .filter(Row::isAside)
        .map(columns::under)
        .orElse(columns);
  }
}
