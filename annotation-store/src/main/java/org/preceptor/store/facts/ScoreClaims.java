package org.preceptor.store.facts;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;

/** Holds the scores that a sentence states to those that were given. */
final class ScoreClaims {
  /** A median may be a half, and is rightly stated as either neighbour. */
  private static final double ROUNDING = 0.5;

  private final CaseFacts facts;
  private final Rubric rubric;
  private final Pattern items;
  private final Pattern figures;

  ScoreClaims(CaseFacts facts) {
    this.facts = facts;
    rubric = facts.subject().rubric();
    items =
        Pattern.compile(
            Synonyms.literally(rubric.itemsAndOverall().stream().flatMap(RubricItem::headings)));
    figures =
        Pattern.compile(
            ("(#)(?: ?(?:/|of|out of) ?(#))"
                    + "|\\b(?:scored?|rated|rating|graded?)(?: of| is| was| as)?(?: an?)? (#)"
                    + "(?! ?(?:/|of|out of) ?#)")
                .replace("#", Numerals.ANY));
  }

  /** The reasons why a lower-case sentence is wrong. */
  Stream<String> objections(String sentence) {
    List<MatchResult> stated = figures.matcher(sentence).results().filter(this::isOnScale).toList();
    List<MatchResult> named = items.matcher(sentence).results().toList();
    if (stated.isEmpty() || named.isEmpty() || LabelMention.isAdvice(sentence)) {
      return Stream.empty();
    }
    // In "Overall, tissue handling was 4 of 5" the first word names no item.
    List<MatchResult> meant =
        named.stream()
            .filter(name -> named.size() <= stated.size() || !name.group().equals("overall"))
            .toList();
    boolean namesLead = named.get(0).start() < stated.get(0).start();
    return meant.stream()
        .flatMap(name -> objection(name.group(), figureFor(name, stated, namesLead)).stream());
  }

  private boolean isOnScale(MatchResult figure) {
    return figure.group(2) == null || Numerals.valueOf(figure.group(2)) == rubric.scale().max();
  }

  /** The next figure where names come before their figures, and otherwise the one before. */
  private static double figureFor(MatchResult name, List<MatchResult> stated, boolean namesLead) {
    int earlier = (int) stated.stream().filter(each -> each.start() < name.start()).count();
    MatchResult figure = stated.get(namesLead ? Math.min(earlier, stated.size() - 1) : earlier - 1);
    return Numerals.valueOf(figure.group(figure.group(1) == null ? 3 : 1));
  }

  private Optional<String> objection(String heading, double said) {
    return rubric
        .item(heading)
        .or(() -> rubric.item(heading.replace(" the ", " ")))
        .flatMap(
            item ->
                Optional.ofNullable(facts.scores().get(item.name()))
                    .filter(given -> given.isEmpty() || differs(given.getAsDouble(), said))
                    .map(given -> "“%s” is %s.".formatted(item.name(), inWords(given))));
  }

  private static boolean differs(double given, double said) {
    return Math.abs(given - said) > ROUNDING;
  }

  private String inWords(OptionalDouble given) {
    return given.isEmpty()
        ? "marked not assessable"
        : "scored %s of %d"
            .formatted(
                BigDecimal.valueOf(given.getAsDouble()).stripTrailingZeros().toPlainString(),
                rubric.scale().max());
  }
}
