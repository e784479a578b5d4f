package org.preceptor.store.facts;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.facts.LabelMention.Stance;
import org.preceptor.store.text.Plural;

/** Holds what a sentence says of instruments, events, takeovers and safety checks to the case. */
final class MarkClaims {
  private static final Pattern ACHIEVED =
      Pattern.compile("\\b(?:achiev|obtain|establish|demonstrat|reach|confirm)ed\\b");

  /** Decisions, which are marked as events but are no complications. */
  private static final Set<String> DECISIONS = Set.of("Conversion", "Subtotal cholecystectomy");

  private final CaseFacts facts;

  MarkClaims(CaseFacts facts) {
    this.facts = facts;
  }

  /** The reasons why a lower-case sentence is wrong. */
  Stream<String> objections(String sentence) {
    return Stream.of(
            facts.findings().stream().flatMap(seen -> about(seen, seen.what().label(), sentence)),
            facts.takeovers().stream().flatMap(seen -> about(seen, "Takeover", sentence)),
            facts.in(Lane.EVENTS).stream()
                .filter(seen -> seen.isSeen() && !DECISIONS.contains(seen.what().label()))
                .filter(seen -> denies(sentence, Synonyms.COMPLICATIONS))
                .map(seen -> marked(seen, seen.what().label())),
            facts.subject().procedure().checks().stream().flatMap(check -> about(check, sentence)))
        .flatMap(reasons -> reasons);
  }

  private static Stream<String> about(LabelFinding seen, String label, String sentence) {
    if (seen.isSeen() && denies(sentence, label)) {
      return Stream.of(marked(seen, label));
    }
    Stream<LabelMention> affirmed =
        LabelMention.in(sentence, Synonyms.of(label))
            .filter(each -> each.stance() == Stance.AFFIRMED);
    return seen.isSeen()
        ? affirmed
            .filter(each -> miscounts(each, seen))
            .map(
                each ->
                    "%s marked “%s” %s."
                        .formatted(seen.witness(), label, Plural.of(seen.marks().size(), "time")))
        : affirmed.map(
            each ->
                "%s looked through the case and found no “%s”.".formatted(seen.witness(), label));
  }

  private Stream<String> about(SafetyCheck check, String sentence) {
    return facts.debrief().rating(check.id()).outcome().stream()
        .filter(
            outcome ->
                outcome == CheckRating.Outcome.ACHIEVED
                    ? denies(sentence, check.name())
                    : LabelMention.in(sentence, Synonyms.of(check.name()))
                        .filter(each -> ACHIEVED.matcher(each.clause()).find())
                        .filter(each -> !each.after().matches(".*\\b(?:not|never)\\b.*"))
                        .anyMatch(each -> each.stance() == Stance.AFFIRMED))
        .map(outcome -> "%s is rated “%s”.".formatted(check.name(), outcome.title()));
  }

  private static boolean denies(String sentence, String label) {
    return LabelMention.in(sentence, Synonyms.of(label))
            .anyMatch(each -> each.stance() == Stance.DENIED)
        || Synonyms.opposite(label).stream()
            .flatMap(opposite -> LabelMention.in(sentence, opposite))
            .anyMatch(each -> each.stance() == Stance.AFFIRMED && !each.isPartial());
  }

  /**
   * Coming into view is not counted. More may have happened where nobody looked, and fewer in the
   * part that is spoken of.
   */
  private static boolean miscounts(LabelMention mention, LabelFinding seen) {
    int marked = seen.marks().size();
    return (seen.isIn(Lane.EVENTS) || seen.isIn(Lane.OPERATOR))
        && mention
            .count()
            .filter(said -> said > marked ? seen.complete() : said < marked && !mention.isPartial())
            .isPresent();
  }

  private static String marked(LabelFinding seen, String label) {
    return "%s marked “%s” at %s."
        .formatted(seen.witness(), label, seen.marks().get(0).start().clock());
  }
}
