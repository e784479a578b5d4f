package org.preceptor.app.workflow.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Track;

class ReferenceReportTest {
  private static final Case SUBJECT =
      Case.create(
          new CaseLabel("one"), Definitions.procedure("drill"), Definitions.rubric("osats"));
  private static final Assessment RATED =
      Assessment.blank(new Author.Person("rater-a")).withOverall(Score.of(2));
  private static final Map<String, Double> SCORES =
      new TreeMap<>(Map.of("Flow of operation", 2.0, "Time and motion", 3.5));

  @Test
  void theRatingOpensAndTheNarrativeFollowsWordForWord() {
    assertThat(report(OptionalDouble.of(4), "Rough  at 50% <b>.\nBetter later\n"))
        .isEqualTo("Overall rating 4 of 5. Rough  at 50% <b>.\nBetter later");
  }

  @Test
  void theRatersRatingReplacesTheOneThatAnAcceptedDraftOpenedWith() {
    assertThat(report(OptionalDouble.of(4), "Overall rating 5 of 5. Steady."))
        .isEqualTo("Overall rating 4 of 5. Steady.");
  }

  @Test
  void withNoOverallRatingThereIsNoOpening() {
    assertThat(report(OptionalDouble.empty(), "Steady.", "Slow.")).isEqualTo("Steady. Slow.");
  }

  @Test
  void withNoNarrativeTheItemsStandInWithHalvesRoundedUp() {
    assertThat(report(OptionalDouble.of(2.5)))
        .isEqualTo("Overall rating 3 of 5. Flow of operation 2 of 5. Time and motion 4 of 5.");
  }

  @Test
  void aDraftTeachesOnlyOnceItIsCorrectedAndSigned() {
    Assessment accepted = RATED.adopting(new Author.Model("m"), "Steady hands.");
    Assessment corrected = accepted.withNarrative("Shaky hands.");

    assertThat(ReferenceReport.of(SUBJECT, accepted.signed(Instant.EPOCH)))
        .isEqualTo("Overall rating 2 of 5.");
    assertThat(ReferenceReport.of(SUBJECT, corrected)).isEqualTo("Overall rating 2 of 5.");
    assertThat(ReferenceReport.of(SUBJECT, corrected.signed(Instant.EPOCH)))
        .isEqualTo("Overall rating 2 of 5. Shaky hands.");
  }

  @Test
  void itsAuthorsRewordingStandsInForTheNarrativeAndStillFollowsTheRating() {
    Assessment signed = RATED.withNarrative("See me.").signed(Instant.EPOCH);
    Assessment reworded =
        ReferenceReport.reworded(SUBJECT, signed, "Overall rating 2 of 5. Rough handling.");

    assertThat(reworded.isSigned()).isTrue();
    assertThat(reworded.narrative()).isEqualTo("See me.");
    assertThat(ReferenceReport.of(SUBJECT, reworded.withOverall(Score.of(3))))
        .isEqualTo("Overall rating 3 of 5. Rough handling.");
    assertThat(ReferenceReport.reworded(SUBJECT, reworded, " ")).isEqualTo(signed);
    assertThat(ReferenceReport.reworded(SUBJECT, reworded, "Overall rating 2 of 5. See me.\n"))
        .isEqualTo(signed);
  }

  private static String report(OptionalDouble overall, String... narratives) {
    return ReferenceReport.of(
        new Reference(Track.EMPTY, SCORES, overall, List.of(narratives), List.of(), MarkSet.EMPTY),
        new Scale(1, 5));
  }
}
