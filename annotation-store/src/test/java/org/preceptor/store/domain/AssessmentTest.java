package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.MOTION;
import static org.preceptor.store.domain.Samples.OSATS;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.TISSUE;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssessmentTest {
  private final Assessment signed =
      Assessment.blank(RATER_A).withScore(TISSUE, Score.of(3)).signed(Instant.EPOCH);

  @Test
  void changingWhatItSaysTakesTheSignatureAway() {
    assertThat(
            List.of(
                signed.withScore(TISSUE, Score.of(4)),
                signed.withOverall(Score.of(4)),
                signed.withNarrative("More."),
                signed.discarding(new Author.Model("m"), "Draft."),
                signed.withDebrief(debrief -> debrief.withGoals(List.of("A goal.")))))
        .noneMatch(Assessment::isSigned);
  }

  @Test
  void sayingTheSameAgainKeepsTheSignature() {
    assertThat(signed.withScore(TISSUE, Score.of(3)).withNarrative("").isSigned()).isTrue();
  }

  @Test
  void notAssessableCountsAsAnAnswer() {
    assertThat(signed.withScore(MOTION, Score.NOT_ASSESSABLE).unanswered(OSATS))
        .hasSize(6)
        .contains("Overall")
        .doesNotContain(TISSUE, MOTION);
  }
}
