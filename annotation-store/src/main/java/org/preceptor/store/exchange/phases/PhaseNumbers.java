package org.preceptor.store.exchange.phases;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.Ambiguity;
import org.preceptor.store.domain.AmbiguityException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.text.WholeNumber;

/** Settles whether the numbers that stand for phases count from 0 or from 1. */
public final class PhaseNumbers {
  private record Numbered(int number, String place) {}

  private PhaseNumbers() {}

  /**
   * The number of the first phase: as the user says, or else 0 if any of the files has a phase 0.
   *
   * @throws AmbiguityException if they number their phases, and nothing says from what
   */
  public static int first(
      List<ImportedPhases> files, Function<CaseLabel, Procedure> procedures, Answers answers) {
    Optional<Numbered> lowest =
        files.stream()
            .flatMap(file -> numbered(file, procedures.apply(file.label())))
            .min(Comparator.comparingInt(Numbered::number))
            .filter(found -> found.number > 0);
    if (answers.firstPhase().isEmpty() && lowest.isPresent()) {
      throw new AmbiguityException(
          "%s: the lowest phase is %d, so the numbers could count from 0 or from 1. Pass --first-phase 0 or --first-phase 1."
              .formatted(lowest.get().place, lowest.get().number),
          new Ambiguity.OfFirstPhase());
    }
    return answers.firstPhase().orElse(0);
  }

  /** The same with a phase's id for each number, given that of the first phase. */
  public static ImportedPhases named(ImportedPhases file, Procedure procedure, int first) {
    return first == 0 ? file : file.renamed(each -> named(each, procedure, first));
  }

  /** As {@link #named(ImportedPhases, Procedure, int)}, for one stretch. */
  public static Stretch named(Stretch stretch, Procedure procedure, int first) {
    OptionalInt number = WholeNumber.parse(stretch.label());
    if (number.isEmpty() || new PhaseLabels(procedure).isNumbered()) {
      return stretch;
    }
    int position = number.getAsInt() - first;
    // Left as a number, it would be matched to a phase by its position from 0.
    return stretch.called(
        position >= 0 && position < procedure.phases().size()
            ? procedure.phases().get(position).id()
            : "phase " + stretch.label());
  }

  private static Stream<Numbered> numbered(ImportedPhases file, Procedure procedure) {
    return new PhaseLabels(procedure).isNumbered()
        ? Stream.empty()
        : file.labelled().stream()
            .flatMap(
                each ->
                    WholeNumber.parse(each.label()).stream()
                        .filter(number -> number >= 0 && number <= procedure.phases().size())
                        .mapToObj(number -> new Numbered(number, each.place())));
  }
}
