package org.preceptor.app.ui.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.UnknownColumn;

/**
 * One of a file's words, and what the user can say that it means.
 *
 * @param detail an example of what stands under it, or nothing
 */
record Match(String word, String detail, List<Meaning> meanings, Meaning chosen) {
  /** What the window calls a meaning, and what a {@link Mapping} does. */
  record Meaning(String title, String value) {}

  static final Meaning LEFT_OUT = new Meaning("Leave out", Mapping.IGNORE);
  static final Meaning COMMENT = new Meaning("A comment", Mapping.COMMENT);

  /** The word, under what the mapping says or else under {@code usual}, which comes first. */
  static Match of(
      String word, String detail, Meaning usual, Stream<Meaning> others, Mapping mapping) {
    List<Meaning> all = Stream.concat(Stream.of(usual), others).distinct().toList();
    Meaning chosen =
        all.stream()
            .filter(each -> mapping.of(word).equals(Optional.of(each.value())))
            .findFirst()
            .orElse(usual);
    return new Match(word, detail, all, chosen);
  }

  static List<Match> ofColumns(
      List<UnknownColumn> columns, List<String> meanings, Mapping mapping) {
    return columns.stream()
        .map(
            column ->
                of(
                    column.heading(),
                    column.example(),
                    LEFT_OUT,
                    meanings.stream().map(each -> new Meaning(capitalised(each), each)),
                    mapping))
        .toList();
  }

  private static String capitalised(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
