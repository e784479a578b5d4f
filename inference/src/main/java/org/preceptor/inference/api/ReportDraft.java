package org.preceptor.inference.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What a report model made of a case.
 *
 * @param predictions in the rubric's order; what no training case had a score for is absent
 * @param withheld whether the model failed its checks, so that this should be shown only on request
 */
public record ReportDraft(String text, List<Prediction> predictions, boolean withheld) {

  public ReportDraft {
    predictions = List.copyOf(predictions);
  }

  /** The predicted scores, by item name. */
  public Map<String, Double> scores() {
    Map<String, Double> scores = new LinkedHashMap<>();
    predictions.forEach(each -> each.item().ifPresent(item -> scores.put(item, each.points())));
    return scores;
  }

  /** The predicted overall rating. */
  public OptionalDouble overall() {
    return predictions.stream()
        .filter(each -> each.item().isEmpty())
        .mapToDouble(Prediction::points)
        .findFirst();
  }
}
