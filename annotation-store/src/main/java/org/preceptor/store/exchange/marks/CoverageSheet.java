package org.preceptor.store.exchange.marks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.table.Cells;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TypedTimes;

/**
 * The time that was looked through, in a table beside a sheet of marks. It is a file of its own so
 * that nobody counts its rows as marks.
 */
final class CoverageSheet {
  private static final String ENDING = "-looked.tsv";
  private static final String LAYER = "for";
  private static final String EVERY = "every";

  private CoverageSheet() {}

  static String nameBeside(String sheet) {
    return VideoNames.stem(sheet) + ENDING;
  }

  /** Alone it would say that nothing was seen, so it is read only with its marks. */
  static boolean isBesideItsMarks(Path file) {
    return Names.key(InputFiles.name(file)).endsWith(ENDING);
  }

  static void read(MarkSource source, BiConsumer<CasePart, Coverage> reader) {
    Path file = source.path().resolveSibling(nameBeside(source.name()));
    if (!Files.isRegularFile(file)) {
      return;
    }
    for (MarkSheet sheet :
        MarkSheet.in(source, TableFile.read(file, source.encoding()).readings())) {
      OptionalInt layer = sheet.header().column(List.of(LAYER));
      OptionalInt every = sheet.header().column(List.of(EVERY));
      TypedTimes times = new TypedTimes(List.of(), false);
      sheet.forEach(
          (part, stretch, row) ->
              reader.accept(
                  part,
                  new Coverage(
                      stretch.lane(),
                      stretch.label(),
                      layer(row.cell(layer).orElse("")),
                      List.of(stretch.range()),
                      row.cell(every).map(cell -> times.parse(cell, TypedTimes.Unit.SECONDS)))));
    }
  }

  static String write(List<ExportedMarks> cases) {
    StringBuilder text =
        new StringBuilder(Cells.line('\t', "case", "lane", "label", "start", "end", LAYER, EVERY));
    for (ExportedMarks each : cases) {
      for (Coverage looked : each.marks().coverage()) {
        for (TimeRange range : looked.ranges()) {
          text.append(
              Cells.line(
                  '\t',
                  each.subject().label().text(),
                  looked.lane(),
                  looked.label(),
                  MarkSheetWriter.seconds(range.start()),
                  MarkSheetWriter.seconds(range.end()),
                  Names.key(looked.layer().name()),
                  looked.every().map(MarkSheetWriter::seconds).orElse("")));
        }
      }
    }
    return text.toString();
  }

  private static Mark.Layer layer(String cell) {
    return Stream.of(Mark.Layer.values())
        .filter(layer -> layer.name().equalsIgnoreCase(cell))
        .findFirst()
        .orElseThrow(
            () -> new BadInputException(Row.quoted(cell) + " is neither \"flags\" nor \"boxes\"."));
  }
}
