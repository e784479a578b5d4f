package org.preceptor.store.domain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the trainee made of their own case, to be shown beside a rater's view. It counts in nothing.
 *
 * @param scores by the name of the rubric's item, or of its overall rating
 */
public record SelfAssessment(
    Map<String, Score> scores, Optional<Autonomy.Level> autonomy, String reflection) {
  public static final SelfAssessment NONE = new SelfAssessment(Map.of(), Optional.empty(), "");

  public SelfAssessment {
    scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
  }

  public boolean isBlank() {
    return scores.isEmpty() && autonomy.isEmpty() && reflection.isBlank();
  }

  public Optional<Score> answerTo(RubricItem item) {
    return Optional.ofNullable(scores.get(item.name()));
  }

  public SelfAssessment withAnswer(RubricItem item, Score score) {
    Map<String, Score> changed = new LinkedHashMap<>(scores);
    changed.put(item.name(), score);
    return new SelfAssessment(changed, autonomy, reflection);
  }

  public SelfAssessment withAutonomy(Optional<Autonomy.Level> level) {
    return new SelfAssessment(scores, level, reflection);
  }

  public SelfAssessment withReflection(String text) {
    return new SelfAssessment(scores, autonomy, text);
  }
}
