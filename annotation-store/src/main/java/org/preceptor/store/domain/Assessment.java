package org.preceptor.store.domain;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * One rater's judgement of one case. It is a draft until signed, and changing what it says makes it
 * a draft again, so that a signature only ever stands under the words that were signed.
 *
 * @param scores by the rubric item's name; an item that is missing has not been answered
 * @param comments in order of time
 * @param takeovers where the supervisor operated instead of the trainee, in order and apart
 * @param decision what the rater did with a model's draft
 * @param sawModelOutput whether the rater had been shown a model's scores or draft for this case
 *     before they finished scoring it
 * @param referenceReport the rater's rewording of what a report model learns from this assessment
 */
public record Assessment(
    Author rater,
    Map<String, Score> scores,
    Optional<Score> overall,
    String narrative,
    List<Comment> comments,
    List<TimeRange> takeovers,
    Optional<DraftDecision> decision,
    Optional<Instant> signedAt,
    boolean sawModelOutput,
    Optional<String> referenceReport)
    implements Work {
  public Assessment {
    if (rater instanceof Author.Model) {
      throw new IllegalArgumentException("A model writes a draft report, never an assessment");
    }
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    comments =
        comments.isEmpty()
            ? List.of()
            : comments.stream().sorted(Comparator.comparing(Comment::time)).toList();
    takeovers = TimeRange.union(takeovers);
    decision = decision.map(made -> made.given(narrative));
    referenceReport = referenceReport.map(String::strip).filter(text -> !text.isEmpty());
  }

  public static Assessment blank(Author rater) {
    return new Assessment(
        rater,
        Map.of(),
        Optional.empty(),
        "",
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        false,
        Optional.empty());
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
  String wordsToLearn() {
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
    return referenceReport.orElse(vouchedFor ? narrative : "");
  }

  /** The narrative and then the comments, as plain text. */
  public String wording() {
    return Stream.concat(
            Stream.of(narrative), comments.stream().map(each -> each.clock() + " " + each.text()))
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** Whether it says nothing yet. */
  public boolean isBlank() {
    return scores.isEmpty()
        && overall.isEmpty()
        && narrative.isBlank()
        && comments.isEmpty()
        && takeovers.isEmpty()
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
    return saying(changed, overall, narrative, comments, takeovers, decision);
  }

  /** Answers one of the rubric's items, or its overall rating. */
  public Assessment withAnswer(RubricItem item, Score score, Rubric rubric) {
    return item.equals(rubric.overall()) ? withOverall(score) : withScore(item.name(), score);
  }

  /** With these answers, and no others. */
  public Assessment withScores(Map<String, Score> items, Optional<Score> rating) {
    return saying(items, rating, narrative, comments, takeovers, decision);
  }

  public Assessment withOverall(Score score) {
    return saying(scores, Optional.of(score), narrative, comments, takeovers, decision);
  }

  public Assessment withNarrative(String text) {
    return saying(scores, overall, text, comments, takeovers, decision);
  }

  public Assessment withComments(List<Comment> remarks) {
    return saying(scores, overall, narrative, remarks, takeovers, decision);
  }

  public Assessment withTakeovers(List<TimeRange> ranges) {
    return saying(scores, overall, narrative, comments, ranges, decision);
  }

  /** Takes a draft's prose into the narrative, after whatever the rater has written. */
  public Assessment adopting(Author.Model model, String draft) {
    DraftDecision taken = new DraftDecision(model, draft, DraftDecision.Outcome.ACCEPTED);
    return deciding((narrative.stripTrailing() + "\n\n" + taken.prose()).strip(), taken);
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
        comments,
        takeovers,
        decision,
        signedAt,
        true,
        referenceReport);
  }

  /** Blank text goes back to the narrative. No trainee reads this, so the signature stays. */
  public Assessment withReferenceReport(String text) {
    return new Assessment(
        rater,
        scores,
        overall,
        narrative,
        comments,
        takeovers,
        decision,
        signedAt,
        sawModelOutput,
        Optional.of(text));
  }

  public Assessment signed(Instant time) {
    return under(Optional.of(time));
  }

  public Assessment unsigned() {
    return under(Optional.empty());
  }

  /** Without a narrative that began as a model's draft. What is left keeps its signature. */
  Assessment inOwnWords() {
    boolean adopted = decision.filter(DraftDecision::isAdopted).isPresent();
    return new Assessment(
        rater,
        scores,
        overall,
        adopted ? "" : narrative,
        comments,
        takeovers,
        Optional.empty(),
        signedAt,
        sawModelOutput,
        referenceReport.filter(text -> !adopted));
  }

  private Assessment under(Optional<Instant> signature) {
    return new Assessment(
        rater,
        scores,
        overall,
        narrative,
        comments,
        takeovers,
        decision,
        signature,
        sawModelOutput,
        referenceReport);
  }

  private Assessment deciding(String text, DraftDecision made) {
    return saying(scores, overall, text, comments, takeovers, Optional.of(made));
  }

  private Assessment saying(
      Map<String, Score> items,
      Optional<Score> rating,
      String text,
      List<Comment> remarks,
      List<TimeRange> ranges,
      Optional<DraftDecision> made) {
    Assessment changed =
        new Assessment(
            rater,
            items,
            rating,
            text,
            remarks,
            ranges,
            made,
            signedAt,
            sawModelOutput,
            referenceReport);
    return changed.equals(this) ? this : changed.under(Optional.empty());
  }
}
