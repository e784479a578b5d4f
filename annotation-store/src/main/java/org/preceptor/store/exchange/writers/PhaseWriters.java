package org.preceptor.store.exchange.writers;

import java.util.List;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.table.SheetFormat;

/** The formats in which phases can be exported. */
public final class PhaseWriters {
  private static final List<PhaseWriter> WRITERS =
      List.of(
          new IntervalWriter(SheetFormat.XLSX),
          new IntervalWriter(SheetFormat.CSV),
          new Cholec80Writer(),
          new ElanWriter(),
          new LabelStudioWriter(),
          new WebVttWriter());

  private PhaseWriters() {}

  public static List<PhaseWriter> all() {
    return WRITERS;
  }

  public static PhaseWriter named(String name) {
    return WRITERS.stream()
        .filter(writer -> writer.answersTo(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no format \"%s\". Choose one of: %s."
                        .formatted(
                            name,
                            WRITERS.stream()
                                .map(PhaseWriter::name)
                                .collect(Collectors.joining(", ")))));
  }
}
