package org.preceptor.store.exchange.table;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/**
 * One row of a table, without the spaces around its cells.
 *
 * @param number as a spreadsheet shows it, from 1
 */
public record Row(String file, long number, List<String> cells) {
  private static final Set<String> SUMMARIES =
      Set.of("total", "totals", "sum", "mean", "average", "median");
  private static final Set<String> USUAL_UNITS =
      Set.of("-", "–", "s", "sec", "seconds", "frames", "points", "hmmss", "hhmmss", "mmss");
  private static final Pattern SCALE = Pattern.compile("[(\\[] ?\\d+ ?(-|–|to) ?\\d+ ?[)\\]]$");

  /** The cell's text, which is empty past the end of the row. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The cell's text, if there is such a column and the cell holds anything. */
  public Optional<String> cell(OptionalInt column) {
    return column.stream().mapToObj(this::cell).filter(cell -> !cell.isEmpty()).findFirst();
  }

  /**
   * Whether it is about the table rather than part of it: a row of totals, or of the usual units.
   */
  public boolean isAside() {
    List<String> filled = filled();
    return SUMMARIES.contains(Names.looseKey(filled.get(0)))
        || filled.stream().map(Names::looseKey).allMatch(USUAL_UNITS::contains);
  }

  /** The headings of all columns but these. */
  public List<String> headingsBesides(IntStream columns) {
    Set<Integer> used = columns.boxed().collect(Collectors.toSet());
    return IntStream.range(0, cells.size())
        .filter(column -> !used.contains(column))
        .mapToObj(this::cell)
        .filter(heading -> !heading.isEmpty())
        .toList();
  }

  /** Refuses a header in which another column has this one's heading. */
  public void requireOnlyOne(int column) {
    if (columns(headingKey(cell(column))).count() > 1) {
      throw new BadInputException(
          "%s: %s has more than one column.".formatted(place(), quoted(cell(column))));
    }
  }

  public List<String> filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  /** The column under the earliest of these headings that this row has, however it is spelt. */
  public OptionalInt column(List<String> headings) {
    List<String> keys = cells.stream().map(Row::headingKey).toList();
    return headings.stream()
        .map(Names::looseKey)
        .mapToInt(keys::indexOf)
        .filter(column -> column >= 0)
        .findFirst();
  }

  public IntStream columns(String heading) {
    String key = Names.looseKey(heading);
    return IntStream.range(0, cells.size()).filter(i -> headingKey(cells.get(i)).equals(key));
  }

  public String place() {
    return file + ", row " + number;
  }

  /** Shortens a cell for an error message, and puts it in quotes. */
  public static String quoted(String cell) {
    String line = Names.tidy(cell).replaceAll("\\p{Cc}", "?");
    return "\"" + (line.length() <= 60 ? line : line.substring(0, 57) + "...") + "\"";
  }

  /** Forms often add the scale to a heading, as in "Overall (1-5)". */
  private static String headingKey(String cell) {
    return Names.looseKey(SCALE.matcher(cell).replaceFirst(""));
  }
}
