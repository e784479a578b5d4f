package org.preceptor.app.workflow.exchange;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.phases.ImportedPhases;

/**
 * What an import gives one rater on one case.
 *
 * @param parts about the whole case, or about some of its videos, in their order
 */
record PhaseWork(Author.Person rater, List<ImportedPhases> parts) {
  /**
   * Where the tiers are several raters', each is its own rater's. Otherwise all are {@code
   * usual}'s.
   *
   * @param files gives the file that a tier is from
   */
  static List<PhaseWork> among(
      List<ImportedPhases> tiers, Author.Person usual, Function<ImportedPhases, String> files) {
    boolean several = tiers.stream().map(each -> each.tier().raterKey()).distinct().count() > 1;
    Map<List<String>, PhaseWork> works = new LinkedHashMap<>();
    for (ImportedPhases each : tiers) {
      Author.Person rater =
          each.tier().rater().filter(any -> several).map(Author.Person::new).orElse(usual);
      List<ImportedPhases> parts =
          works.computeIfAbsent(
                  List.of(each.label().key(), Names.key(rater.name())),
                  key -> new PhaseWork(rater, new ArrayList<>()))
              .parts;
      for (ImportedPhases other : parts) {
        if (other.part().key().equals(each.part().key())) {
          throw new BadInputException(
              "%s and %s are both about the case %s."
                  .formatted(files.apply(other), files.apply(each), each.label()));
        }
      }
      parts.add(each);
      parts.sort(Comparator.comparing(part -> part.part().start()));
    }
    return List.copyOf(works.values());
  }

  CaseLabel label() {
    return parts.get(0).label();
  }

  /** A sentence for where the files and the user name different raters. */
  Optional<String> noteOnRater(Author.Person usual) {
    return parts
        .get(0)
        .tier()
        .rater()
        .filter(named -> !Names.key(named).equals(Names.key(usual.name())))
        .map(
            named ->
                "The labels by %s are imported as %s."
                    .formatted(
                        named,
                        Names.key(named).equals(Names.key(rater.name()))
                            ? "their own"
                            : rater.name() + "'s"));
  }
}
