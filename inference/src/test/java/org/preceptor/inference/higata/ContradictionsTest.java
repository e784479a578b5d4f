package org.preceptor.inference.higata;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.ReportDraft;

class ContradictionsTest {
  private static final ScoreVector SHEET =
      new ScoreVector(new RatingScale(List.of("Flow (of work)"), 1, 5), List.of(true, true));

  /** Twenty of each, so that a phrase kept for one half has a chance of one in a million. */
  private static final List<Cue> CUES =
      Cue.learn(
          IntStream.range(0, 40)
              .mapToObj(
                  index ->
                      index % 2 == 0
                          ? new Cue.Scored(
                              "The work was smooth.", List.of(4.0 + index / 2 % 2, 3.0))
                          : new Cue.Scored(
                              "The work was halting.", List.of(1.0 + index / 2 % 2, 3.0)))
              .toList());

  @Test
  void onlyTheShortestPhrasesThatGoWithAScoreAreCues() {
    assertThat(CUES)
        .containsExactlyInAnyOrder(new Cue("smooth", 0, 4, true), new Cue("halting", 0, 2, false));
  }

  @Test
  void praiseBesideALowScoreIsFlaggedAndNothingElseIs() {
    String text = "Overall rating 3 of 5. It was smooth! The start was halting.";

    assertThat(new Contradictions(SHEET, CUES).in(text, new float[] {-0.5f, 0.2f}))
        .containsExactly(
            new ReportDraft.Contradiction(
                "It was smooth!",
                "The reports that it learnt from say “smooth” with scores of 4 or more, but the"
                    + " predicted score for Flow (of work) is 2."));
    assertThat(new Contradictions(SHEET, CUES).in(text, new float[] {0, 0.25f})).isEmpty();
  }

  @Test
  void aStatedScoreThatIsNotThePredictedOneIsFlagged() {
    String text =
        "Overall rating 4 of 5. I give flow (of work): 1/5. It took 2 of 50 tries overall.";

    assertThat(new Contradictions(SHEET, List.of()).in(text, new float[] {0, 0.2f}))
        .extracting(ReportDraft.Contradiction::reason)
        .containsExactly(
            "It says 4, but the predicted overall rating is 3.4.",
            "It says 1, but the predicted score for Flow (of work) is 3.");
  }
}
