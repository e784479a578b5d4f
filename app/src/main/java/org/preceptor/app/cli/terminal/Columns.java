package org.preceptor.app.cli.terminal;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Lines up rows of text for a terminal. */
public final class Columns {
  private Columns() {}

  /** A row for each item. */
  public static <T> String of(String indent, Collection<T> items, Function<T, List<String>> row) {
    return of(indent, items.stream().map(row).toList());
  }

  /** Each row has the same number of cells. */
  public static String of(String indent, List<List<String>> rows) {
    Map<Integer, Integer> widths = new HashMap<>();
    for (List<String> row : rows) {
      IntStream.range(0, row.size()).forEach(i -> widths.merge(i, row.get(i).length(), Math::max));
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int i = 0; i < row.size(); i++) {
        line.append(row.get(i))
            .append(" ".repeat(widths.getOrDefault(i, 0) - row.get(i).length() + 2));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
