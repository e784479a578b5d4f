package org.preceptor.store.domain;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One rater's judgement of one case. It is a draft until signed, and changing what it says makes it
 * a draft again, so that a signature only ever stands under the words that were signed.
 *
 * @param scores by the rubric item's name; an item that is missing has not been answered
 * @param comments in order of time
 * @param sawModelOutput whether the rater had been shown a model's output for this case
 */
public record Assessment(
    Author rater,
    Map<String, Score> scores,
    Optional<Score> overall,
    String narrative,
    List<Comment> comments,
    Optional<Instant> signedAt,
    boolean sawModelOutput) {
  public Assessment {
    if (rater instanceof Author.Model) {
      throw new IllegalArgumentException("A model writes a draft report, never an assessment");
    }
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    comments = comments.stream().sorted(Comparator.comparing(Comment::time)).toList();
  }

  public static Assessment blank(Author rater) {
    return new Assessment(
        rater, Map.of(), Optional.empty(), "", List.of(), Optional.empty(), false);
  }

  public boolean isSigned() {
    return signedAt.isPresent();
  }

  /** Whether it says nothing yet. */
  public boolean isBlank() {
    return scores.isEmpty() && overall.isEmpty() && narrative.isBlank() && comments.isEmpty();
  }

  /** The names of the rubric's items, the overall rating included, that have no answer yet. */
  public List<String> unanswered(Rubric rubric) {
    return Stream.concat(
            rubric.itemNames().stream().filter(item -> !scores.containsKey(item)),
            overall.isEmpty() ? Stream.of(rubric.overall().name()) : Stream.empty())
        .toList();
  }

  public Assessment withScore(String item, Score score) {
    Map<String, Score> changed = new LinkedHashMap<>(scores);
    changed.put(item, score);
    return saying(changed, overall, narrative, comments);
  }

  public Assessment withOverall(Score score) {
    return saying(scores, Optional.of(score), narrative, comments);
  }

  public Assessment withNarrative(String text) {
    return saying(scores, overall, text, comments);
  }

  public Assessment withComments(List<Comment> remarks) {
    return saying(scores, overall, narrative, remarks);
  }

  /** Records that the rater has now seen a model's output, which cannot be taken back. */
  public Assessment afterSeeingModelOutput() {
    return new Assessment(rater, scores, overall, narrative, comments, signedAt, true);
  }

  public Assessment signed(Instant time) {
    return new Assessment(
        rater, scores, overall, narrative, comments, Optional.of(time), sawModelOutput);
  }

  private Assessment saying(
      Map<String, Score> items, Optional<Score> rating, String text, List<Comment> remarks) {
    boolean same =
        items.equals(scores)
            && rating.equals(overall)
            && text.equals(narrative)
            && remarks.equals(comments);
    return same
        ? this
        : new Assessment(rater, items, rating, text, remarks, Optional.empty(), sawModelOutput);
  }
}
