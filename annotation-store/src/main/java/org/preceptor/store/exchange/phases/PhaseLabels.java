package org.preceptor.store.exchange.phases;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.WholeNumber;

/**
 * Matches a file's labels to a procedure's phases: by id, by name, or by position counted from 0.
 */
public final class PhaseLabels {
  private final Procedure procedure;
  private final Map<String, Optional<Phase>> matches = new HashMap<>();

  public PhaseLabels(Procedure procedure) {
    this.procedure = procedure;
  }

  /** The phase that a stretch's label names or, failing that, one of its modifiers. */
  public Optional<Phase> match(Stretch stretch) {
    return match(stretch.label())
        .or(
            () ->
                stretch.modifiers().stream()
                    .filter(modifier -> WholeNumber.parse(modifier).isEmpty())
                    .flatMap(modifier -> match(modifier).stream())
                    .findFirst());
  }

  public Optional<Phase> match(String label) {
    return matches.computeIfAbsent(label, this::search);
  }

  /** The refusal of a label that has no match. {@code options} are those that would let it in. */
  BadInputException unknown(Stretch stretch, String options) {
    String numbers = isNumbered() ? "" : ", or 0 to " + (procedure.phases().size() - 1);
    return new BadInputException(
        "%s: %s is not a phase of %s (%s%s). Correct it, or pass %s."
            .formatted(
                stretch.place(),
                Row.quoted(stretch.label()),
                procedure.name(),
                String.join(", ", procedure.phaseIds()),
                numbers,
                options));
  }

  private Optional<Phase> search(String label) {
    List<Phase> phases = procedure.phases();
    OptionalInt number = WholeNumber.parse(label);
    if (number.isEmpty()) {
      return named(label, Phase::id).or(() -> named(label, Phase::name));
    }
    int value = number.getAsInt();
    if (isNumbered()) {
      return procedure.phase(label).or(() -> procedure.phase(Integer.toString(value)));
    }
    return value >= 0 && value < phases.size() ? Optional.of(phases.get(value)) : Optional.empty();
  }

  private Optional<Phase> named(String label, Function<Phase, String> name) {
    String key = Names.looseKey(label);
    return procedure.phases().stream()
        .filter(phase -> Names.looseKey(name.apply(phase)).equals(key))
        .findFirst();
  }

  /** Where the ids are themselves numbers, a number is an id and never a position. */
  boolean isNumbered() {
    return procedure.phaseIds().stream().anyMatch(id -> WholeNumber.parse(id).isPresent());
  }
}
