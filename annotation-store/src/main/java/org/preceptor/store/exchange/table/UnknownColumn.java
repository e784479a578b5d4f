package org.preceptor.store.exchange.table;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Names;

/**
 * A column whose heading means nothing here, for the user to match.
 *
 * @param example its first cell that holds anything
 */
public record UnknownColumn(String heading, String example) {
  /**
   * Those of the row that looks most like a header: the fullest, and of those the first.
   *
   * @param known gives the columns of a header that are understood
   */
  public static List<UnknownColumn> in(TableFile file, Function<Row, IntStream> known) {
    List<Row> head =
        file.readings().stream()
            .map(Table::head)
            .min(
                Comparator.comparingLong(
                    rows -> -rows.stream().mapToLong(UnknownColumn::words).max().orElse(0)))
            .orElse(List.of());
    return head.stream()
        .filter(row -> words(row) > 1)
        .min(Comparator.comparingLong(row -> -words(row)))
        .map(header -> under(header, head, known.apply(header).boxed().toList()))
        .orElse(List.of());
  }

  private static List<UnknownColumn> under(Row header, List<Row> head, List<Integer> known) {
    List<Row> below = head.stream().filter(row -> row.number() > header.number()).toList();
    return IntStream.range(0, header.cells().size())
        .filter(column -> !known.contains(column) && !header.cell(column).isEmpty())
        .mapToObj(
            column ->
                new UnknownColumn(
                    header.cell(column),
                    below.stream()
                        .map(row -> Names.tidy(row.cell(column)))
                        .filter(cell -> !cell.isEmpty())
                        .findFirst()
                        .orElse("")))
        .toList();
  }

  private static long words(Row row) {
    return row.cells().stream().filter(cell -> cell.chars().anyMatch(Character::isLetter)).count();
  }
}
