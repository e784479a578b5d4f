package org.preceptor.store.exchange.table;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/**
 * What the user says that a file's own words mean: a heading, or a label. Letter case and stray
 * spaces do not matter.
 */
public record Mapping(Map<String, String> meanings) {
  public static final Mapping NONE = new Mapping(Map.of());

  /** The meaning of a label that is to be a comment rather than a phase. */
  public static final String COMMENT = "comment";

  /** The meaning of a column or label that is to be left out. */
  public static final String IGNORE = "ignore";

  public Mapping {
    Map<String, String> keyed = new HashMap<>();
    meanings.forEach((word, meaning) -> keyed.put(Names.key(word), Names.tidy(meaning)));
    meanings = Map.copyOf(keyed);
  }

  /** Reads a table with a word and its meaning on each row. */
  public static Mapping read(Path file) {
    TableFile sheet = TableFile.read(file);
    Table table =
        sheet.readings().stream()
            .filter(each -> each.head().stream().anyMatch(row -> row.filled().size() == 2))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        sheet.name() + " should have two columns: a word, and what it means."));
    Map<String, String> meanings = new HashMap<>();
    table.forEach(
        row -> {
          List<String> pair = row.filled();
          if (pair.size() > 2) {
            throw new BadInputException(
                row.place() + ": there is more here than a word and its meaning.");
          }
          if (pair.size() == 2) {
            meanings.put(Names.key(pair.get(0)), pair.get(1));
          }
        });
    return new Mapping(meanings);
  }

  public Optional<String> of(String word) {
    return Optional.ofNullable(meanings.get(Names.key(word)));
  }

  /** These meanings and the other's, which prevail. */
  public Mapping and(Mapping other) {
    Map<String, String> both = new HashMap<>(meanings);
    both.putAll(other.meanings);
    return new Mapping(both);
  }

  public Mapping with(String word, String meaning) {
    return and(new Mapping(Map.of(word, meaning)));
  }

  public static boolean ignores(String meaning) {
    return meaning.isEmpty() || Names.key(meaning).equals(IGNORE);
  }
}
