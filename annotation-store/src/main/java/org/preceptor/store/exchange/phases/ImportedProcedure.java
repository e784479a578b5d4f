package org.preceptor.store.exchange.phases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.exchange.table.Row;

/** Makes a procedure from the labels that files use, for an operation that has none yet. */
public final class ImportedProcedure {
  private static final String DESCRIBED_BY =
      "Nobody has described these phases: they are the labels of imported files.";

  /** Okabe and Ito's colours, then Tol's muted ones, both chosen for colour-blind readers. */
  private static final List<String> COLOURS =
      List.of(
          "#56B4E9", "#E69F00", "#009E73", "#F0E442", "#0072B2", "#D55E00", "#CC79A7", "#332288",
          "#44AA99", "#999933", "#882255", "#DDCC77", "#117733", "#AA4499");

  private static final String KEYS = "1234567890";
  private static final Pattern FAILED_FORMULA = Pattern.compile("#N/A|#[A-Z/0]+[!?]|NaN");

  private ImportedProcedure() {}

  /** An earlier import's procedure if it has all these labels, or else a new one. */
  public static Procedure of(List<ImportedPhases> files, List<Procedure> known) {
    Map<String, String> labels = new LinkedHashMap<>();
    files.stream()
        .flatMap(ImportedProcedure::labels)
        .forEach(label -> labels.putIfAbsent(Names.looseKey(label), Names.tidy(label)));
    if (labels.isEmpty()) {
      throw new BadInputException("There are no labels to make the phases from.");
    }
    return known.stream()
        .filter(each -> each.describedBy().equals(DESCRIBED_BY))
        .filter(
            each ->
                each.phaseIds().stream().map(Names::looseKey).toList().containsAll(labels.keySet()))
        .findFirst()
        .orElseGet(() -> create(freeId(known), labels, files));
  }

  private static Procedure create(
      String id, Map<String, String> labels, List<ImportedPhases> files) {
    List<String> names = new ArrayList<>(labels.values());
    if (names.stream().allMatch(name -> name.matches("[0-9]{1,9}"))) {
      names.sort(Comparator.comparing(Integer::valueOf));
    }
    List<Phase> phases =
        IntStream.range(0, names.size()).mapToObj(i -> phase(names.get(i), i)).toList();
    Set<Transition> seen = new LinkedHashSet<>();
    for (ImportedPhases file : files) {
      List<String> order = labels(file).map(label -> labels.get(Names.looseKey(label))).toList();
      for (int i = 1; i < order.size(); i++) {
        String from = order.get(i - 1);
        String to = order.get(i);
        if (!from.equals(to)) {
          seen.add(new Transition(from, to, from + " gives way to " + to + "."));
        }
      }
    }
    return new Procedure(
        id,
        1,
        "Procedure \"" + id + "\"",
        phases,
        List.copyOf(seen),
        List.of(),
        DESCRIBED_BY,
        false);
  }

  private static Phase phase(String label, int position) {
    Optional<String> key =
        position < KEYS.length()
            ? Optional.of(KEYS.substring(position, position + 1))
            : Optional.empty();
    return new Phase(label, label, COLOURS.get(position % COLOURS.size()), key, label);
  }

  private static Stream<String> labels(ImportedPhases file) {
    return Overlaps.among(file.labelled()).line().stream().map(ImportedProcedure::soundLabel);
  }

  /** Tried as a phase here, where its place in the file is still known. */
  private static String soundLabel(Stretch stretch) {
    try {
      if (FAILED_FORMULA.matcher(stretch.label()).matches()) {
        throw new BadInputException(
            Row.quoted(stretch.label())
                + " is what a formula gives when it fails, and is no phase. Correct it, or empty"
                + " the cell.");
      }
      return phase(Names.tidy(stretch.label()), 0).id();
    } catch (BadInputException e) {
      throw e.at(stretch.place());
    }
  }

  private static String freeId(List<Procedure> known) {
    List<String> taken = known.stream().map(Procedure::id).toList();
    return Stream.iterate(1, n -> n + 1)
        .map(n -> n == 1 ? "imported" : "imported-" + n)
        .filter(id -> !taken.contains(id))
        .findFirst()
        .orElseThrow();
  }
}
