package org.preceptor.store.exchange.sheets;

import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Score;

/**
 * What one row of a score sheet says.
 *
 * @param place the file and row, for errors
 */
public record ScoreRow(
    String place, CaseLabel label, Optional<String> trainee, Assessment assessment) {
  /** The rater's earlier assessment with this row's filled cells written over it. */
  public Assessment over(Assessment earlier) {
    Assessment merged = earlier;
    for (Map.Entry<String, Score> score : assessment.scores().entrySet()) {
      merged = merged.withScore(score.getKey(), score.getValue());
    }
    merged = assessment.overall().map(merged::withOverall).orElse(merged);
    return assessment.narrative().isEmpty() ? merged : merged.withNarrative(assessment.narrative());
  }
}
