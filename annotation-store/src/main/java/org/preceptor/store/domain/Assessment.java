package org.preceptor.store.domain;

import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One rater's judgement of one case. It is a draft until signed, and changing what it says makes it
 * a draft again, so that a signature only ever stands under the words that were signed.
 *
 * @param scores by the rubric item's name; an item that is missing has not been answered
 * @param decision what the rater did with a model's draft
 * @param sawModelOutput whether the rater had been shown a model's scores or draft for this case
 *     before they finished scoring it
 * @param referenceReport the rater's rewording of what a report model learns from this assessment
 * @param templated each draft from the facts that was taken into the narrative
 */
public record Assessment(
    Author rater,
    Map<String, Score> scores,
    Optional<Score> overall,
    String narrative,
    Optional<DraftDecision> decision,
    Optional<Instant> signedAt,
    boolean sawModelOutput,
    Optional<String> referenceReport,
    Debrief debrief,
    List<TemplateText> templated)
    implements Work {
  public Assessment {
    if (rater instanceof Author.Model) {
      throw new IllegalArgumentException("A model writes a draft report, never an assessment");
    }
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    templated = List.copyOf(templated);
    decision = decision.map(made -> made.given(narrative));
    referenceReport = referenceReport.map(String::strip).filter(text -> !text.isEmpty());
  }

  public static Assessment blank(Author rater) {
    return new Assessment(
        rater,
        Map.of(),
        Optional.empty(),
        "",
        Optional.empty(),
        Optional.empty(),
        false,
        Optional.empty(),
        Debrief.NONE,
        List.of());
  }

  @Override
  public Author author() {
    return rater;
  }

  public boolean isSigned() {
    return signedAt.isPresent();
  }

  /** Whether its scores followed sight of a model's, or its narrative began as a model's draft. */
  public boolean isAssisted() {
    return sawModelOutput || decision.filter(DraftDecision::isAdopted).isPresent();
  }

  /**
   * The words that a report model may learn from, which can be blank. A narrative that began as a
   * draft counts only once it is corrected and signed, or a model would be taught its own mistakes.
   */
  public String wordsToLearn() {
    boolean vouchedFor =
        decision
            .map(
                made ->
                    switch (made.outcome()) {
                      case ACCEPTED -> false;
                      case EDITED -> isSigned();
                      case DISCARDED -> true;
                    })
            .orElse(true);
    return referenceReport.orElse(vouchedFor ? untemplated() : "");
  }

  /** The narrative without what a template wrote, which is nobody's own account of the case. */
  public String untemplated() {
    return isTemplated() ? TemplateText.removedFrom(narrative, templated).strip() : narrative;
  }

  /** Whether any of the narrative is a template's. */
  public boolean isTemplated() {
    return !templated.isEmpty()
        && !TemplateText.removedFrom(narrative, templated).equals(narrative);
  }

  /** The narrative, the goals and the trainee's reflection, as plain text. */
  @Override
  public String wording() {
    return Stream.of(List.of(narrative), debrief.goals(), List.of(debrief.self().reflection()))
        .flatMap(List::stream)
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** Whether the rater has said nothing yet. The trainee may have assessed themselves. */
  public boolean isBlank() {
    return scores.isEmpty()
        && overall.isEmpty()
        && narrative.isBlank()
        && debrief.isBlank()
        && referenceReport.isEmpty();
  }

  /** The names of the rubric's items, the overall rating included, that have no answer yet. */
  public List<String> unanswered(Rubric rubric) {
    return Stream.concat(
            rubric.itemNames().stream().filter(item -> !scores.containsKey(item)),
            overall.isEmpty() ? Stream.of(rubric.overall().name()) : Stream.empty())
        .toList();
  }

  /** The answer to one of the rubric's items, or to its overall rating. */
  public Optional<Score> answerTo(RubricItem item, Rubric rubric) {
    return item.equals(rubric.overall()) ? overall : Optional.ofNullable(scores.get(item.name()));
  }

  public Assessment withScore(String item, Score score) {
    Map<String, Score> changed = new LinkedHashMap<>(scores);
    changed.put(item, score);
    return saying(changed, overall, narrative, decision, debrief);
  }

  /** Answers one of the rubric's items, or its overall rating. */
  public Assessment withAnswer(RubricItem item, Score score, Rubric rubric) {
    return item.equals(rubric.overall()) ? withOverall(score) : withScore(item.name(), score);
  }

  /** With these answers, and no others. */
  public Assessment withScores(Map<String, Score> items, Optional<Score> rating) {
    return saying(items, rating, narrative, decision, debrief);
  }

  public Assessment withOverall(Score score) {
    return saying(scores, Optional.of(score), narrative, decision, debrief);
  }

  public Assessment withNarrative(String text) {
    return saying(scores, overall, text, decision, debrief);
  }

  public Assessment withDebrief(UnaryOperator<Debrief> change) {
    return saying(scores, overall, narrative, decision, change.apply(debrief));
  }

  /** Without the trainee's own view, for a release. What is left keeps its signature. */
  public Assessment withoutSelf() {
    return withDebrief(all -> all.withSelf(SelfAssessment.NONE)).under(signedAt);
  }

  /** Takes a draft's prose into the narrative, after whatever the rater has written. */
  public Assessment adopting(Author.Model model, String draft) {
    return adopting(model, draft, List.of());
  }

  /** The same, without the sentences that were struck out. */
  public Assessment adopting(Author.Model model, String draft, List<String> struck) {
    DraftDecision taken = new DraftDecision(model, draft, DraftDecision.Outcome.ACCEPTED, struck);
    return deciding((narrative.stripTrailing() + "\n\n" + taken.prose()).strip(), taken);
  }

  /** The latest draft from the facts that still stands in the narrative, word for word. */
  public Optional<TemplateText> untouchedTemplate() {
    return templated.stream()
        .filter(each -> narrative.contains(each.text()))
        .reduce((earlier, later) -> later);
  }

  /**
   * Puts a draft from the facts in place of an untouched one, or else after all that is written.
   */
  public Assessment adopting(TemplateText draft) {
    Optional<TemplateText> replaced = untouchedTemplate();
    return new Assessment(
        rater,
        scores,
        overall,
        replaced
            .map(old -> narrative.replace(old.text(), draft.text()))
            .orElseGet(() -> (narrative.stripTrailing() + "\n\n" + draft.text()).strip()),
        decision,
        Optional.empty(),
        sawModelOutput,
        referenceReport,
        debrief,
        Stream.concat(
                templated.stream().filter(each -> !replaced.equals(Optional.of(each))),
                Stream.of(draft))
            .toList());
  }

  /**
   * Sets a draft aside, and takes it out of the narrative again if it was adopted.
   *
   * @throws BadInputException if its words can no longer be told from the rater's
   */
  public Assessment discarding(Author.Model model, String draft) {
    Optional<String> adopted =
        decision.filter(DraftDecision::isAdopted).map(taken -> taken.takenInto(narrative));
    if (!narrative.isBlank() && adopted.filter(text -> !narrative.contains(text)).isPresent()) {
      throw new BadInputException(
          "Your narrative is an edited form of the draft. To discard the draft, first delete the"
              + " narrative.");
    }
    return deciding(
        adopted.map(text -> narrative.replace(text, "").strip()).orElse(narrative),
        new DraftDecision(model, draft, DraftDecision.Outcome.DISCARDED));
  }

  /** Records that the scores are not independent of a model's, which cannot be taken back. */
  public Assessment afterSeeingModelOutput() {
    return new Assessment(
        rater,
        scores,
        overall,
        narrative,
        decision,
        signedAt,
        true,
        referenceReport,
        debrief,
        templated);
  }

  /** Blank text goes back to the narrative. No trainee reads this, so the signature stays. */
  public Assessment withReferenceReport(String text) {
    return new Assessment(
        rater,
        scores,
        overall,
        narrative,
        decision,
        signedAt,
        sawModelOutput,
        Optional.of(text),
        debrief,
        templated);
  }

  public Assessment signed(Instant time) {
    return under(Optional.of(time));
  }

  public Assessment unsigned() {
    return under(Optional.empty());
  }

  /**
   * Without a narrative that began as a model's draft, or a template's prose. What is left keeps
   * its signature.
   */
  Assessment inOwnWords() {
    boolean adopted = decision.filter(DraftDecision::isAdopted).isPresent();
    return new Assessment(
        rater,
        scores,
        overall,
        adopted ? "" : untemplated(),
        Optional.empty(),
        signedAt,
        sawModelOutput,
        referenceReport.filter(text -> !adopted),
        debrief,
        List.of());
  }

  Assessment under(Optional<Instant> signature) {
    return new Assessment(
        rater,
        scores,
        overall,
        narrative,
        decision,
        signature,
        sawModelOutput,
        referenceReport,
        debrief,
        templated);
  }

  private Assessment deciding(String text, DraftDecision made) {
    return saying(scores, overall, text, Optional.of(made), debrief);
  }

  private Assessment saying(
      Map<String, Score> items,
      Optional<Score> rating,
      String text,
      Optional<DraftDecision> made,
      Debrief rest) {
    Assessment changed =
        new Assessment(
            rater,
            items,
            rating,
            text,
            made,
            signedAt,
            sawModelOutput,
            referenceReport,
            rest,
            templated);
    return changed.equals(this) ? this : changed.under(Optional.empty());
  }
}
