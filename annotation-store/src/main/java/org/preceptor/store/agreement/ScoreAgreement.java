package org.preceptor.store.agreement;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.store.domain.Author;

/**
 * How far the raters agree on one item, or on the total.
 *
 * @param cases those with two or more ratings, all of which the one-way ICC, κ, α and leniency use
 * @param crossed what the two-way ICCs use, since they allow no gap
 */
public record ScoreAgreement(
    String name,
    int cases,
    Crossed crossed,
    Icc oneWay,
    Icc absolute,
    Icc consistency,
    Kappas kappa,
    Alpha alpha,
    List<Leniency> leniency) {

  /** Some raters, and the number of cases that all of them rated. */
  public record Crossed(List<Author> raters, int cases) {}

  /** Cohen's κ under three weightings. With more than two raters, it is the mean over pairs. */
  public record Kappas(Statistic plain, Statistic linear, Statistic quadratic) {
    static Kappas of(Ratings ratings) {
      RaterPairs pairs = new RaterPairs();
      for (int[] row : ratings.rows()) {
        int[] present = Ratings.ratersOf(row).stream().toArray();
        for (int i = 0; i < present.length; i++) {
          for (int j = i + 1; j < present.length; j++) {
            pairs.of(present[i], present[j]).add(row[present[i]], row[present[j]], 1);
          }
        }
      }
      return new Kappas(
          pairs.kappa(CrossTable.Distance.NOMINAL),
          pairs.kappa(CrossTable.Distance.LINEAR),
          pairs.kappa(CrossTable.Distance.QUADRATIC));
    }
  }

  static ScoreAgreement of(String name, Ratings ratings, List<Author> raters) {
    List<int[]> given = ratings.given();
    BitSet group = ratings.crossedRaters();
    List<int[]> complete = ratings.completeFor(group);
    Function<Icc, Icc> unlessAlone =
        icc -> given.isEmpty() ? Icc.undefined(Statistic.Undefined.NO_PAIRS) : icc;
    return new ScoreAgreement(
        name,
        given.size(),
        new Crossed(group.stream().mapToObj(raters::get).toList(), complete.size()),
        unlessAlone.apply(Icc.oneWay(given)),
        unlessAlone.apply(Icc.absolute(complete)),
        unlessAlone.apply(Icc.consistency(complete)),
        Kappas.of(ratings),
        Alpha.of(given),
        Leniency.of(ratings, raters));
  }

  /** The six forms, by their usual names. */
  public Map<String, Statistic> iccs() {
    Map<String, Statistic> forms = new LinkedHashMap<>();
    List<Icc> models = List.of(oneWay, absolute, consistency);
    for (int form = 1; form <= models.size(); form++) {
      forms.put("ICC(" + form + ",1)", models.get(form - 1).single());
      forms.put("ICC(" + form + ",k)", models.get(form - 1).average());
    }
    return forms;
  }

  /** Says so if the two-way forms rest on only some of the cases or of the raters. */
  public Optional<String> caveat() {
    return crossed.cases == cases && crossed.raters.size() == leniency.size()
        ? Optional.empty()
        : Optional.of(
            "ICC forms 2 and 3 allow no gaps, so they use the %d of %d cases that %s all rated."
                .formatted(
                    crossed.cases,
                    cases,
                    crossed.raters.stream().map(Author::name).collect(joining(", "))));
  }
}
