package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreSentencesTest {
  private static final Author.Model MODEL = new Author.Model("reports-1");
  private static final Assessment BLANK = Assessment.blank(new Author.Person("rater-a"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Overall rating 1 of 5.",
        "Respect for tissue 2 of 5.",
        "Time and motion: 3/5.",
        "Flow of operation: 3.",
        "I rate this 2.5 out of 5 for handling.",
        "Four out of five.",
        "The trainee scored two.",
        "Overall 4.",
        "Economy was 2, with wasted moves.",
        "Handling (3) could improve.",
        "This earns 4 points.",
        "A score of 21 overall."
      })
  void aStatedScoreStaysOutOfTheNarrative(String sentence) {
    Assessment accepted =
        BLANK.adopting(MODEL, sentence + " Steady hands. " + sentence + " Slow start.");

    assertThat(accepted.narrative()).isEqualTo("Steady hands. Slow start.");
    assertThat(accepted.decision().orElseThrow().outcome())
        .isEqualTo(DraftDecision.Outcome.ACCEPTED);
    assertThat(accepted.discarding(MODEL, "").narrative()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Dropped 2 of 6 pegs.",
        "A drop at 1:24.",
        "The longest pause was 12 s.",
        "Overall, 3 clips were placed.",
        "Overall a good one.",
        "It was 2.5 cm short.",
        "Use a 30-degree scope.\n\nThen go on"
      })
  void countsLengthsAndTimesAreNoScores(String text) {
    assertThat(BLANK.adopting(MODEL, text).narrative()).isEqualTo(text);
  }
}
