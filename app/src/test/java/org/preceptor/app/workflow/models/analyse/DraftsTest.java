package org.preceptor.app.workflow.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Prediction;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.TimeRange;

class DraftsTest {
  @Test
  void evidenceIsGivenOnTheCasesClockAroundATakeover() {
    Prediction prediction =
        new Prediction(
            Optional.empty(),
            3,
            Optional.empty(),
            List.of(
                new Prediction.Moment(4_000_000, 8_000_000, 0.2),
                new Prediction.Moment(8_000_000, 12_000_000, -0.5)));

    ScoreEvidence grounds =
        Drafts.grounds(prediction, Excerpt.without(List.of(TimeRange.ofSeconds(8, 68))));

    assertThat(grounds.evidence())
        .containsExactly(
            new ScoreEvidence.Moment(TimeRange.ofSeconds(4, 8), 0.2),
            new ScoreEvidence.Moment(TimeRange.ofSeconds(68, 72), -0.5));
  }
}
