package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.TrainingCase;

class ModelReadinessTest {
  private static final Job.Example TRUTH =
      new Job.Example(
          new CaseFeatures("a", Path.of("a"), 10, List.of()),
          List.of(new TrainingCase.Span("One", 0, 2), new TrainingCase.Span("Two", 4, 10)),
          List.of(),
          Optional.of(new TrainingCase.Assessment(Map.of("Flow", 2.0), OptionalDouble.of(4), "")));

  @Test
  void unlabelledTimeIsNotMarked() {
    PhaseFindings found =
        new PhaseFindings(List.of(segment("One", 0, 5), segment("Two", 5, 10)), List.of());

    // Right for 2 and 5 of the 8 units that are labelled.
    assertThat(CaseScore.of(TRUTH, found)).hasValue(87.5);
  }

  @Test
  void aDraftIsMarkedByItsOverallRatingOrElseItsItems() {
    List<Prediction> scores =
        List.of(
            new Prediction(Optional.of("Flow"), 3, Optional.empty(), List.of()),
            new Prediction(Optional.of("Unscored"), 5, Optional.empty(), List.of()),
            new Prediction(Optional.empty(), 3.5, Optional.empty(), List.of()));

    assertThat(CaseScore.of(TRUTH, new ReportDraft("", scores, false))).hasValue(0.5);
    assertThat(CaseScore.of(TRUTH, new ReportDraft("", scores.subList(0, 2), false))).hasValue(1);
  }

  @ParameterizedTest
  @CsvSource({
    "PHASES, 90, 40, USABLE",
    "PHASES, 70, 40, ROUGH",
    "PHASES, 45, 30, NOT_YET",
    "PHASES, 90, 88, NOT_YET",
    "REPORTS, 0.4, 1, USABLE",
    "REPORTS, 0.7, 1, ROUGH",
    "REPORTS, 0, 0, NOT_YET"
  })
  void aModelIsUsableOnlyIfItIsGoodAndBeatsAGuess(
      ModelTask kind, double mark, double guess, ModelReadiness.Grade grade) {
    Map<String, Double> figures =
        Map.of(
            ModelReadiness.figure(ModelReadiness.CROSS_VALIDATED, kind),
            mark,
            ModelReadiness.figure(ModelReadiness.GUESSED, kind),
            guess);

    assertThat(ModelReadiness.of(card(kind, figures)).grade()).isEqualTo(grade);
    assertThat(ModelReadiness.of(card(kind, Map.of())).grade())
        .isEqualTo(ModelReadiness.Grade.UNKNOWN);
  }

  @Test
  void aModelThatTellsUnitsNoBetterThanThePhaseDoesIsNotUsable() {
    Map<String, Double> figures =
        new HashMap<>(Map.of("crossValidatedAccuracy", 95.0, "guessedAccuracy", 60.0));
    figures.put(ModelReadiness.GUESSED_UNIT_PRECISION, 0.44);

    figures.put(ModelReadiness.UNIT_PRECISION, 0.8);
    assertThat(ModelReadiness.of(card(ModelTask.PHASES, figures)).grade())
        .isEqualTo(ModelReadiness.Grade.USABLE);
    figures.put(ModelReadiness.UNIT_PRECISION, 0.44);
    assertThat(ModelReadiness.of(card(ModelTask.PHASES, figures)).grade())
        .isEqualTo(ModelReadiness.Grade.NOT_YET);
  }

  private static PredictedSegment segment(String phase, long start, long end) {
    return new PredictedSegment(phase, start, end, 1, Map.of(), Map.of(), Map.of());
  }

  private static ModelCard card(ModelTask kind, Map<String, Double> figures) {
    return new ModelCard(
        ModelCard.FORMAT,
        "model",
        kind,
        Preset.TINY,
        new ModelCard.Scope("p", 1, "r", 1, true),
        Map.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        new ModelCard.Snapshot(Instant.EPOCH, 1, List.of("a", "b", "c"), List.of()),
        figures,
        List.of(),
        "none");
  }
}
