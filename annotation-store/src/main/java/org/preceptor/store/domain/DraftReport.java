package org.preceptor.store.domain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * What a report model wrote about one case. It is nobody's assessment.
 *
 * @param scores predicted scores, by the rubric item's name
 * @param cautions plain sentences on how far to trust it, shown wherever it is
 */
public record DraftReport(
    Author.Model model,
    String text,
    Map<String, Double> scores,
    OptionalDouble overall,
    List<String> cautions) {
  public DraftReport {
    if (!scores.values().stream().allMatch(Double::isFinite)
        || !Double.isFinite(overall.orElse(0))) {
      throw new IllegalArgumentException("Predicted scores are finite");
    }
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    cautions = List.copyOf(cautions);
  }

  /** The score predicted for one of the rubric's items, or for its overall rating. */
  public OptionalDouble predictionFor(RubricItem item, Rubric rubric) {
    return item.equals(rubric.overall())
        ? overall
        : Stream.ofNullable(scores.get(item.name())).mapToDouble(score -> score).findFirst();
  }
}
