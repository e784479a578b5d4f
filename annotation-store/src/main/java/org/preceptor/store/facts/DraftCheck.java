package org.preceptor.store.facts;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Sentences;

/**
 * Finds the sentences of an English text that a case's facts contradict. What the facts leave open
 * passes, and so do advice and quotations.
 */
public final class DraftCheck {
  private final CaseFacts facts;
  private final ScoreClaims scores;
  private final MarkClaims marks;
  private final Pattern phases;

  public DraftCheck(CaseFacts facts) {
    this.facts = facts;
    scores = new ScoreClaims(facts);
    marks = new MarkClaims(facts);
    phases =
        Pattern.compile(
            "(%s)(?:\\W{1,3}(?:took |lasted |at )?(\\d{1,4}:\\d\\d) min\\b)?"
                .formatted(
                    Synonyms.literally(
                        facts.subject().procedure().phases().stream().map(Phase::name))));
  }

  /** The case's latest draft, flagged by the facts as they stand. */
  public static Optional<DraftReport> latestReport(CaseWork work) {
    return work.latestReport()
        .map(draft -> draft.withFlags(new DraftCheck(CaseFacts.of(work)).flags(draft.text())));
  }

  /** The contradicted sentences, in their order, each with the first reason. */
  public List<DraftReport.Flag> flags(String text) {
    return Sentences.of(text)
        .map(String::strip)
        .flatMap(
            sentence ->
                objection(sentence).map(reason -> new DraftReport.Flag(sentence, reason)).stream())
        .toList();
  }

  private Optional<String> objection(String sentence) {
    String plain = Sentences.unquoted(sentence).toLowerCase(Locale.ROOT).replace('’', '\'');
    // A phase called "Suction and haemostasis" names no instrument.
    String withoutPhases =
        phases.matcher(plain).replaceAll(found -> found.group(1).contains(" ") ? "_" : "$0");
    return Stream.of(
            scores.objections(plain),
            autonomy(plain),
            marks.objections(withoutPhases),
            timing(plain))
        .flatMap(reasons -> reasons)
        .findFirst();
  }

  /** A level that was given neither for the case nor for any phase. */
  private Stream<String> autonomy(String sentence) {
    Autonomy given = facts.debrief().autonomy();
    return given.overall().stream()
        .filter(
            overall ->
                Stream.of(Autonomy.Level.values())
                    .filter(level -> level != overall && !given.phases().containsValue(level))
                    .flatMap(level -> LabelMention.in(sentence, Synonyms.of(level.title())))
                    .anyMatch(each -> each.stance() == LabelMention.Stance.AFFIRMED))
        .map(overall -> "Autonomy is rated “%s”.".formatted(overall.title()));
  }

  private Stream<String> timing(String sentence) {
    return phases
        .matcher(sentence)
        .results()
        .filter(found -> found.group(2) != null)
        .flatMap(
            found ->
                facts.phaseTimes().entrySet().stream()
                    .filter(phase -> phase.getKey().name().equalsIgnoreCase(found.group(1)))
                    .filter(phase -> !phase.getValue().minutes().equals(found.group(2))))
        .map(
            phase ->
                "The timeline gives “%s” %s min."
                    .formatted(phase.getKey().name(), phase.getValue().minutes()));
  }
}
