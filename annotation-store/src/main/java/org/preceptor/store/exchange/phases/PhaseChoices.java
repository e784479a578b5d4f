package org.preceptor.store.exchange.phases;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.Row;

/**
 * What the user has said about how to read files of phases or marks.
 *
 * @param caseId the case that a file is about or, of a file about several, the one to take
 * @param tiers the tiers, observations or sheets to take; none leaves the choice to their names
 * @param subject the one subject to take from BORIS's observations
 */
public record PhaseChoices(
    Optional<CaseLabel> caseId,
    List<String> tiers,
    Optional<String> subject,
    Mapping columns,
    Mapping labels,
    Answers answers) {
  public static final PhaseChoices NONE =
      new PhaseChoices(
          Optional.empty(), List.of(), Optional.empty(), Mapping.NONE, Mapping.NONE, Answers.NONE);

  public PhaseChoices {
    tiers = List.copyOf(tiers);
  }

  public PhaseChoices withLabels(Mapping other) {
    return new PhaseChoices(caseId, tiers, subject, columns, other, answers);
  }

  /**
   * Of all that one file holds, one tier for each wanted video and rater, under the user's labels.
   */
  List<ImportedPhases> among(List<ImportedPhases> found, String file) {
    return byCase(found.stream().filter(each -> !each.isOfBoxes()).toList(), file).stream()
        .flatMap(ofOneCase -> byVideoAndRater(ofOneCase).stream())
        .map(rivals -> one(rivals, file).beside(found))
        .map(each -> each.about(caseId.orElse(each.label())).relabelled(labels))
        .toList();
  }

  /** Every wanted tier, under the file's own labels. Those of a case must be of one account. */
  List<ImportedPhases> all(List<ImportedPhases> found, String file) {
    List<ImportedPhases> all = new ArrayList<>();
    for (List<ImportedPhases> ofOneCase : byCase(found, file)) {
      Tier first = ofOneCase.get(0).tier();
      if (!ofOneCase.stream()
          .allMatch(
              each ->
                  each.tier().complements(first)
                      || (!tiers.isEmpty() && each.tier().raterKey().equals(first.raterKey())))) {
        throw new BadInputException(
            "%s has several raters or observations of %s: %s. Choose with --tier."
                .formatted(file, ofOneCase.get(0).label(), names(ofOneCase)));
      }
      ofOneCase.forEach(each -> all.add(each.about(caseId.orElse(each.label()))));
    }
    return all;
  }

  private Collection<List<ImportedPhases>> byCase(List<ImportedPhases> found, String file) {
    List<ImportedPhases> wanted =
        found.stream()
            .filter(each -> tiers.isEmpty() || tiers.stream().anyMatch(each.tier()::isCalled))
            .toList();
    if (wanted.isEmpty() && !tiers.isEmpty()) {
      throw new BadInputException(
          "%s has no tier or observation %s. It has %s."
              .formatted(file, Row.quoted(tiers.get(0)), names(found)));
    }
    Map<String, List<ImportedPhases>> byCase =
        wanted.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.label().key(), LinkedHashMap::new, Collectors.toList()));
    return ofChosenCase(byCase, file);
  }

  private static Collection<List<ImportedPhases>> byVideoAndRater(List<ImportedPhases> ofOneCase) {
    return ofOneCase.stream()
        .collect(
            Collectors.groupingBy(
                each -> List.of(each.part().key(), each.tier().raterKey()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  private Collection<List<ImportedPhases>> ofChosenCase(
      Map<String, List<ImportedPhases>> byCase, String file) {
    if (caseId.isEmpty() || byCase.size() == 1) {
      return byCase.values();
    }
    List<ImportedPhases> chosen = byCase.get(caseId.get().key());
    if (chosen == null) {
      throw new BadInputException(
          "%s is about %d cases, and %s is not one of them. Leave out --case, or choose with --tier."
              .formatted(file, byCase.size(), caseId.get()));
    }
    return List.of(chosen);
  }

  private static ImportedPhases one(List<ImportedPhases> ofOneCase, String file) {
    List<ImportedPhases> likely =
        ofOneCase.size() == 1
            ? ofOneCase
            : ofOneCase.stream().filter(each -> each.tier().isNamedForPhases()).toList();
    if (likely.size() != 1) {
      throw new BadInputException(
          "%s has several tiers or observations about %s: %s. Choose one with --tier."
              .formatted(file, ofOneCase.get(0).label(), names(ofOneCase)));
    }
    return likely.get(0);
  }

  private static String names(List<ImportedPhases> found) {
    return found.stream()
        .map(each -> Row.quoted(each.tier().name()))
        .distinct()
        .limit(30)
        .collect(Collectors.joining(", "));
  }
}
