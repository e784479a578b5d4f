package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.metrics.VideoControls;

class PlainCardTest {
  /** Its ratings are out by a quarter of a guess's error, which alone would make it usable. */
  private static final Map<String, Double> GOOD =
      Map.of("overallError", 0.25, "guessedError", 1.0, "rougeLShuffled", 0.3);

  private static final String UNPROVEN =
      "Its predicted scores are unproven on real video, until they beat a guess on 20 held-out real"
          + " cases.";

  @Test
  void scoresAreUnprovenUntilTheyBeatAGuessOnEnoughRealCases() {
    ModelCard proven = reports(80, 20, List.of());
    ModelCard guessing =
        proven.withFindings(Map.of("overallError", 0.9, "guessedError", 1.0), List.of());
    ModelCard synthetic = proven.knownAs("m", new ModelCard.Scope("p", 1, "osats", 1, true));

    assertThat(PlainCard.of(proven).cautions()).isEmpty();
    assertThat(List.of(reports(80, 19, List.of()), guessing, synthetic))
        .allSatisfy(card -> assertThat(PlainCard.of(card).cautions()).containsExactly(UNPROVEN));
  }

  @Test
  void goodScoresDoNotHideAFailedControl() {
    List<Double> same = Collections.nCopies(5, 0.3);
    ModelCard card =
        reports(30, 5, List.of(new VideoControls(same, same, same, Optional.of(same)).sentence()));
    assertThat(PlainCard.of(card).verdict())
        .startsWith("Do not rely on its drafts: it failed its checks.")
        .contains("other videos");
    assertThat(PlainCard.of(card).cautions()).containsExactly(UNPROVEN);
    assertThat(ModelReadiness.of(card).grade()).isEqualTo(ModelReadiness.Grade.NOT_YET);
  }

  @Test
  void norTooFewCases() {
    assertThat(PlainCard.of(reports(19, 5, List.of())).verdict())
        .isEqualTo(
            "Do not rely on its drafts yet: it learnt from 19 cases, and a report model needs at"
                + " least 20.");
  }

  @Test
  void norControlsThatCouldNotBeRun() {
    assertThat(PlainCard.of(reports(30, 4, List.of())).trust())
        .isEqualTo(PlainCard.Trust.UNCHECKED);
  }

  @Test
  void aSoundModelShowsItsFiguresParentAndLicences() {
    PlainCard card = PlainCard.of(reports(20, 5, List.of()));
    assertThat(card.trust()).isEqualTo(PlainCard.Trust.USABLE);
    assertThat(card.figures())
        .contains(new PlainCard.Line("Error in the overall rating", "0.25 points"));
    assertThat(card.facts())
        .extracting(PlainCard.Line::value)
        .contains(
            "20 cases",
            "5 held-out cases",
            "older",
            "facebook/dinov2-small (Apache-2.0)",
            "Its own");
  }

  private static ModelCard reports(int learnt, int checked, List<String> cautions) {
    return new ModelCard(
        1,
        "m",
        ModelTask.REPORTS,
        Preset.QUICK,
        new ModelCard.Scope("p", 1, "osats", 1, false),
        Map.of(),
        List.of(Pretrained.DINOV2_SMALL),
        Optional.empty(),
        Optional.of("older"),
        new ModelCard.Snapshot(
            Instant.EPOCH, 1, Collections.nCopies(learnt, "a"), Collections.nCopies(checked, "b")),
        GOOD,
        cautions,
        "Its own");
  }
}
