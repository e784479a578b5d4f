package org.preceptor.store.exchange.readers;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.PhaseFile;
import org.preceptor.store.exchange.table.Row;

/** The formats in which phases can be imported. */
public final class PhaseReaders {
  /** The programs whose files may hold marks too. */
  private static final List<PhaseReader> PROGRAMS =
      List.of(
          new ElanReader(),
          new CvatReader(),
          new LabelStudioReader(),
          new BorisProjectReader(),
          new BorisExportReader());

  /** The first that knows a file reads it, so the particular come before the general. */
  private static final List<PhaseReader> READERS =
      Stream.concat(
              PROGRAMS.stream(),
              Stream.of(
                  new MultiBypassReader(),
                  new Cataract101Reader(),
                  new IntervalReader(),
                  new AutoLaparoReader(),
                  new M2cai16Reader(),
                  new Cholec80Reader()))
          .toList();

  private PhaseReaders() {}

  /** Reads a file in whichever format it is. */
  public static PhaseFile read(PhaseSource source) {
    return read(source, READERS)
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s holds no phases%s".formatted(source.name(), whyNone(source))));
  }

  /** Every tier and box of a file, if it is an annotation program's. */
  public static Optional<PhaseFile> readForMarks(PhaseSource source) {
    source.readForMarks();
    return read(source, PROGRAMS);
  }

  private static Optional<PhaseFile> read(PhaseSource source, List<PhaseReader> readers) {
    for (PhaseReader reader : readers) {
      List<ImportedPhases> tiers = reader.read(source);
      if (!tiers.isEmpty()) {
        return Optional.of(
            new PhaseFile(source.name(), reader.title(), reader.takesAnyHeadings(), tiers));
      }
    }
    return Optional.empty();
  }

  private static String whyNone(PhaseSource source) {
    String formats =
        "The formats are: %s."
            .formatted(READERS.stream().map(PhaseReader::title).collect(Collectors.joining(", ")));
    if (source.json().isPresent() || source.xml().isPresent()) {
      return " in a form that Preceptor knows. " + formats;
    }
    List<Row> rows = source.tables().stream().flatMap(table -> table.head().stream()).toList();
    Optional<Row> widest = rows.stream().max(Comparator.comparingInt(row -> row.filled().size()));
    if (widest.isEmpty()) {
      return ": it is empty.";
    }
    String headings = Row.quoted(String.join(", ", widest.get().filled()));
    return rows.stream().noneMatch(row -> row.number() > widest.get().number())
        ? ": there are no rows under %s.".formatted(headings)
        : " under %s. A table needs the headings phase, start and end, or frame and phase. Match other headings with --column. %s"
            .formatted(headings, formats);
  }

  /** What a column of a plain table can be matched to. */
  public static List<String> columnMeanings() {
    return IntervalColumns.MEANINGS;
  }
}
