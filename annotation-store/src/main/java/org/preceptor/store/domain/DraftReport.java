package org.preceptor.store.domain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * What a report model wrote about one case. It is nobody's assessment.
 *
 * @param scores predicted scores, by the rubric item's name
 * @param cautions plain sentences on how far to trust it, shown wherever it is
 * @param grounds the interval and the evidence of each predicted score
 * @param flags the sentences that the case contradicts. They are found when a draft is shown, and
 *     were stored only by earlier releases.
 * @param withheld whether it is shown only on request: see {@link #whyWithheld}
 * @param leftOut the takeovers that its model was not shown
 */
public record DraftReport(
    Author.Model model,
    String text,
    Map<String, Double> scores,
    OptionalDouble overall,
    List<String> cautions,
    List<ScoreEvidence> grounds,
    List<Flag> flags,
    boolean withheld,
    List<TimeRange> leftOut) {

  private static final String OUTDATED =
      "The takeovers are not those that it was written for, so it may credit the trainee with the"
          + " supervisor's work. Analyse the case again.";

  private static final String UNPROVEN =
      "Its model has not shown that its drafts come from the video, or learnt from too few cases.";

  /** A sentence of the text, and why it is in doubt. */
  public record Flag(String sentence, String reason) {}

  public DraftReport {
    if (!scores.values().stream().allMatch(Double::isFinite)
        || !Double.isFinite(overall.orElse(0))) {
      throw new IllegalArgumentException("Predicted scores are finite");
    }
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    cautions = List.copyOf(cautions);
    grounds = List.copyOf(grounds);
    flags = List.copyOf(flags);
    leftOut = TimeRange.union(leftOut);
  }

  /** What is said in place of a withheld draft. */
  public String whyWithheld() {
    return cautions.contains(OUTDATED) ? OUTDATED : UNPROVEN;
  }

  /** The cautions that {@link #whyWithheld} has not said. */
  public List<String> otherCautions() {
    return cautions.stream().filter(each -> !each.equals(OUTDATED)).toList();
  }

  /** As it stands under the case's takeovers. The reason stays with it if it is shown anyway. */
  DraftReport given(List<TimeRange> takeovers) {
    return takeovers.equals(leftOut)
        ? this
        : new DraftReport(
            model,
            text,
            scores,
            overall,
            Stream.concat(Stream.of(OUTDATED), cautions.stream()).toList(),
            grounds,
            flags,
            true,
            leftOut);
  }

  public DraftReport withFlags(List<Flag> found) {
    return new DraftReport(
        model, text, scores, overall, cautions, grounds, found, withheld, leftOut);
  }

  /** The same, for somebody who has asked to see it whatever its model's checks found. */
  public DraftReport onRequest() {
    return new DraftReport(model, text, scores, overall, cautions, grounds, flags, false, leftOut);
  }

  /** The score predicted for one of the rubric's items, or for its overall rating. */
  public OptionalDouble predictionFor(RubricItem item, Rubric rubric) {
    return item.equals(rubric.overall())
        ? overall
        : Stream.ofNullable(scores.get(item.name())).mapToDouble(score -> score).findFirst();
  }

  /** What stands behind {@link #predictionFor}. */
  public ScoreEvidence groundsFor(RubricItem item, Rubric rubric) {
    Optional<String> name =
        item.equals(rubric.overall()) ? Optional.empty() : Optional.of(item.name());
    return grounds.stream()
        .filter(each -> each.item().equals(name))
        .findFirst()
        .orElseGet(() -> new ScoreEvidence(name, Optional.empty(), List.of()));
  }
}
