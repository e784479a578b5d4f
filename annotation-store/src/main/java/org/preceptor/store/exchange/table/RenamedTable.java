package org.preceptor.store.exchange.table;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.preceptor.store.domain.Names;

/** A table whose header says what the user has matched its headings to. */
record RenamedTable(Table table, List<String> original, List<String> renamed) implements Table {
  /** The header is the first of the rows that have the most matched headings. */
  static Table of(Table table, Mapping columns) {
    ToLongFunction<Row> matched =
        row -> row.cells().stream().filter(cell -> columns.of(cell).isPresent()).count();
    return table.head().stream()
        .filter(row -> matched.applyAsLong(row) > 0)
        .min(Comparator.comparingLong(matched).reversed().thenComparing(Row::number))
        .<Table>map(row -> new RenamedTable(table, row.cells(), rename(row.cells(), columns)))
        .orElse(table);
  }

  @Override
  public List<Row> head() {
    return table.head().stream().map(this::shown).toList();
  }

  @Override
  public void forEach(Consumer<Row> reader) {
    table.forEach(row -> reader.accept(shown(row)));
  }

  @Override
  public String adviceOnSpareCells() {
    return table.adviceOnSpareCells();
  }

  @Override
  public Optional<String> sheet() {
    return table.sheet();
  }

  @Override
  public boolean suggestsDecimalComma() {
    return table.suggestsDecimalComma();
  }

  private Row shown(Row row) {
    return row.cells().equals(original) ? new Row(row.file(), row.number(), renamed) : row;
  }

  /** A column loses its heading to one that the user has matched to it. */
  private static List<String> rename(List<String> headings, Mapping columns) {
    Set<String> taken =
        headings.stream()
            .flatMap(heading -> columns.of(heading).stream())
            .map(Names::looseKey)
            .collect(Collectors.toSet());
    return headings.stream()
        .map(each -> columns.of(each).orElse(taken.contains(Names.looseKey(each)) ? "" : each))
        .map(each -> Mapping.ignores(each) ? "" : each)
        .toList();
  }
}
