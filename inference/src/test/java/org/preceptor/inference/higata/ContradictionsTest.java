package org.preceptor.inference.higata;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.ReportDraft;

class ContradictionsTest {
  private static final ScoreVector SHEET =
      new ScoreVector(new RatingScale(List.of("Flow (of work)"), 1, 5), List.of(true, true));

  @Test
  void aStatedScoreThatIsNotThePredictedOneIsFlagged() {
    String text =
        "Overall rating 4 of 5. I give flow (of work): 1/5. It took 2 of 50 tries overall.";

    assertThat(new Contradictions(SHEET).in(text, new float[] {0, 0.2f}))
        .extracting(ReportDraft.Contradiction::reason)
        .containsExactly(
            "It says 4, but the predicted overall rating is 3.4.",
            "It says 1, but the predicted score for Flow (of work) is 3.");
  }
}
