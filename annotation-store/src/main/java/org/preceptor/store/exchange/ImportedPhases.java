package org.preceptor.store.exchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.Track;
import org.preceptor.store.text.WholeNumber;

/**
 * What a file says about one case.
 *
 * @param stretches in order of time, without overlaps
 * @param lastStated the latest time that the file states, rather than implies
 */
public record ImportedPhases(CaseLabel label, List<Stretch> stretches, Time lastStated) {

  private static final int MAX_HOURS = 48;

  public ImportedPhases {
    for (Stretch stretch : stretches) {
      if (stretch.range().end().seconds() > MAX_HOURS * 3600) {
        throw new BadInputException(
            "%s: this phase ends after the limit of %d hours. Check its frames and --fps."
                .formatted(stretch.place(), MAX_HOURS));
      }
    }
    stretches = List.copyOf(stretches);
  }

  /** Matches each label to a phase, by its id, its name or its position counted from 0. */
  public Track under(Procedure procedure) {
    return under(procedure, "--new-procedure");
  }

  /** As {@link #under(Procedure)}, for a command in which another option allows other labels. */
  public Track under(Procedure procedure, String option) {
    Map<String, Optional<Phase>> matches = new HashMap<>();
    List<Segment> segments = new ArrayList<>();
    for (Stretch stretch : stretches) {
      Optional<Phase> phase = matches.computeIfAbsent(stretch.label(), l -> match(l, procedure));
      if (phase.isPresent()) {
        segments.add(new Segment(phase.get().id(), stretch.range()));
      } else if (!stretch.isUnlabelled()) {
        throw unknown(stretch, procedure, option);
      }
    }
    return Track.joining(segments);
  }

  /** Whether every label is one of this procedure's phases. */
  public boolean fits(Procedure procedure) {
    return stretches.stream()
        .filter(stretch -> !stretch.isUnlabelled())
        .map(Stretch::label)
        .distinct()
        .allMatch(label -> match(label, procedure).isPresent());
  }

  private static Optional<Phase> match(String label, Procedure procedure) {
    List<Phase> phases = procedure.phases();
    OptionalInt number = WholeNumber.parse(label);
    if (number.isEmpty()) {
      return named(label, phases, Phase::id).or(() -> named(label, phases, Phase::name));
    }
    int value = number.getAsInt();
    if (isNumbered(procedure)) {
      return procedure.phase(label).or(() -> procedure.phase(Integer.toString(value)));
    }
    return value >= 0 && value < phases.size() ? Optional.of(phases.get(value)) : Optional.empty();
  }

  private static Optional<Phase> named(
      String label, List<Phase> all, Function<Phase, String> name) {
    String key = Names.looseKey(label);
    return all.stream().filter(phase -> Names.looseKey(name.apply(phase)).equals(key)).findFirst();
  }

  /** Where the ids are themselves numbers, a number is an id and never a position. */
  private static boolean isNumbered(Procedure procedure) {
    return procedure.phaseIds().stream().anyMatch(id -> WholeNumber.parse(id).isPresent());
  }

  private static BadInputException unknown(Stretch stretch, Procedure procedure, String option) {
    String numbers = isNumbered(procedure) ? "" : ", or 0 to " + (procedure.phases().size() - 1);
    return new BadInputException(
        "%s: %s is not a phase of %s (%s%s). Correct it, or pass %s."
            .formatted(
                stretch.place(),
                Row.quoted(stretch.label()),
                procedure.name(),
                String.join(", ", procedure.phaseIds()),
                numbers,
                option));
  }
}
