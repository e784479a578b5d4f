package org.preceptor.store.exchange;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.TextFile;

/** The formats in which phases can be imported and exported. */
public final class PhaseFormats {
  private static final List<PhaseReader> READERS = List.of(new Cholec80Reader());
  private static final List<PhaseWriter> WRITERS =
      List.of(new Cholec80Writer(), new PhaseCsvWriter());

  private PhaseFormats() {}

  /**
   * Reads a file in whichever format it is.
   *
   * @param named the case that the file is about, unless the file itself says
   * @param clocks gives the clock that a case's frame numbers count on
   */
  public static List<ImportedPhases> read(
      TextFile file, CaseLabel named, Function<CaseLabel, FrameClock> clocks) {
    for (PhaseReader reader : READERS) {
      List<ImportedPhases> cases = reader.read(file, named, clocks);
      if (!cases.isEmpty()) {
        return cases;
      }
    }
    throw new BadInputException(
        "%s holds no phases that can be read. It should have %s."
            .formatted(
                file.name(),
                READERS.stream()
                    .map(PhaseReader::appearance)
                    .collect(Collectors.joining(", or "))));
  }

  public static PhaseWriter writer(String name) {
    return WRITERS.stream()
        .filter(writer -> writer.name().equals(Names.key(name)))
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
