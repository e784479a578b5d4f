package org.preceptor.store.exchange.readers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;

/** A table that a program wrote, so that its headings are known. */
record Headed(Table table, Row header) {
  /** A row, whose cells are asked for by heading. */
  record Line(Row row, Function<String, OptionalInt> columns) {
    /** The first cell under one of these headings that holds anything, or else nothing. */
    String get(String... headings) {
      return Stream.of(headings)
          .flatMapToInt(heading -> columns.apply(heading).stream())
          .mapToObj(row::cell)
          .filter(cell -> !cell.isEmpty())
          .findFirst()
          .orElse("");
    }
  }

  /** The first reading that has a row with all of these headings. */
  static Optional<Headed> find(List<Table> readings, List<String> headings) {
    return readings.stream()
        .flatMap(table -> table.head().stream().map(row -> new Headed(table, row)))
        .filter(found -> headings.stream().allMatch(found::has))
        .findFirst();
  }

  boolean has(String heading) {
    return header.columns(heading).findAny().isPresent();
  }

  void forEach(Consumer<Line> reader) {
    Map<String, OptionalInt> columns = new HashMap<>();
    Function<String, OptionalInt> find =
        heading -> columns.computeIfAbsent(heading, first -> header.column(List.of(first)));
    table.forEachUnder(
        header,
        row -> {
          table.requireWithin(header, row);
          reader.accept(new Line(row, find));
        });
  }

  /** What a row above the header gives as the value of this name. */
  Optional<String> preamble(String name) {
    return table.head().stream()
        .filter(row -> row.number() < header.number() && row.filled().size() > 1)
        .filter(row -> Names.looseKey(row.filled().get(0)).equals(Names.looseKey(name)))
        .map(row -> row.filled().get(1))
        .findFirst();
  }
}
