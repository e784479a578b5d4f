package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.exchange.table.Mapping;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every import of a spreadsheet takes: the meaning of its headings, and a rehearsal. */
final class SheetOptions {
  @Option(
      names = "--column",
      paramLabel = "HEADING=MEANING",
      description = "What a column holds, or \"ignore\". Repeat it for each.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--mapping",
      paramLabel = "FILE",
      description =
          "A table of words and their meanings: labels for phases and marks, headings for scores.")
  Optional<Path> mapping;

  @Mixin AnswerOptions answers;

  @Option(names = "--dry-run", description = "Say what would be imported, and change nothing.")
  boolean dryRun;

  /** The mapping's file, overruled by meanings that were given one by one. */
  Mapping mappingWith(Map<String, String> given) {
    return mapping.map(Mapping::read).orElse(Mapping.NONE).and(new Mapping(given));
  }
}
