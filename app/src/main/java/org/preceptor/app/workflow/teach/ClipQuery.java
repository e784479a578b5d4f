package org.preceptor.app.workflow.teach;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;

/**
 * What to look for across a project's cases.
 *
 * @param phase a phase's name or id
 * @param item the rubric item that the bounds apply to, or none for the overall rating
 * @param words all of which must occur in the phase, mark or comment, or else in the case's details
 *     and remarks
 */
public record ClipQuery(
    Source source,
    Optional<String> phase,
    Optional<String> item,
    Optional<Double> atLeast,
    Optional<Double> atMost,
    String words) {
  /** A shorter word, such as the "b" of "trainee b", starts too many names to mean one. */
  private static final int SHORTEST_NAME = 3;

  /** What becomes a clip. */
  public enum Source {
    /** The phases and marks that the words name, or else every phase. */
    PHASES("Phases or marks"),
    MARKS("Instruments and events"),
    COMMENTS("Comments"),
    CASES("Whole cases");

    private final String title;

    Source(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** Where nobody gave an overall rating, the mean of the items stands for it. */
  public static OptionalDouble overallOf(Reference reference) {
    return reference.overall().isPresent()
        ? reference.overall()
        : reference.scores().values().stream().mapToDouble(Double::doubleValue).average();
  }

  /** The score that is searched on, which is the reference's. */
  OptionalDouble scoreOf(CaseWork work) {
    Reference reference = work.reference();
    Optional<RubricItem> wanted = itemIn(work.subject().rubric());
    if (wanted.isEmpty()) {
      return OptionalDouble.empty();
    }
    if (!wanted.get().equals(work.subject().rubric().overall())) {
      return Stream.ofNullable(reference.scores().get(wanted.get().name()))
          .mapToDouble(Double::doubleValue)
          .findFirst();
    }
    return overallOf(reference);
  }

  boolean admits(OptionalDouble score) {
    return atLeast.stream().allMatch(least -> score.isPresent() && score.getAsDouble() >= least)
        && atMost.stream().allMatch(most -> score.isPresent() && score.getAsDouble() <= most);
  }

  boolean admits(Phase candidate) {
    return phase.map(Names::looseKey).stream()
        .allMatch(
            key ->
                key.equals(Names.looseKey(candidate.id()))
                    || key.equals(Names.looseKey(candidate.name())));
  }

  boolean admits(String text) {
    return Stream.of(Names.key(words).split(" ")).allMatch(Names.key(text)::contains);
  }

  /** Whether one of the words starts a word of a name, and the rest are in it or in a context. */
  boolean names(String name, String context) {
    String key = " " + Names.key(name);
    return Stream.of(Names.key(words).split(" "))
            .anyMatch(word -> word.length() >= SHORTEST_NAME && key.contains(" " + word))
        && admits(name + " " + context);
  }

  Optional<RubricItem> itemIn(Rubric rubric) {
    return item.isEmpty() ? Optional.of(rubric.overall()) : rubric.item(item.get());
  }
}
