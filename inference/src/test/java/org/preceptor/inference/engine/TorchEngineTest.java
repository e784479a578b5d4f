package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.engine.Scenes.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.train.Inputs;

class TorchEngineTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  static final List<TrainingCase> TRAINING =
      List.of(
          scene(true, 4, 6, 5), scene(false, 7, 3, 6), scene(true, 3, 8, 2), scene(false, 5, 5, 3));
  static final Map<String, String> SMALL_PHASES =
      Map.of(
          "frames.width",
          "32",
          "frames.height",
          "16",
          "encoder.steps",
          "30",
          "network.steps",
          "120",
          "online.steps",
          "120");
  static final Map<String, String> SMALL_REPORTS =
      Map.of(
          "clips.width", "32",
          "clips.height", "16",
          "clips.frames", "8",
          "encoder.steps", "30",
          "text.steps", "80",
          "adapter.steps", "40",
          "lora.steps", "30");

  @TempDir Path cache;
  @TempDir Path folder;
  private Engine engine;

  @BeforeEach
  void start() {
    engine =
        new TorchEngine(
            DeviceChoice.parse("cpu"),
            1,
            cache,
            wanted -> {
              throw new AssertionError("The tiny preset asked for " + wanted);
            });
  }

  @Test
  void aSavedPhaseModelRecognisesAnUnseenCaseAndAttendsToItsDescriptions() {
    ModelCard card = train(ModelTask.PHASES, SMALL_PHASES, List.of(scene(true, 6, 4, 4)), folder);

    try (PhaseModel model = engine.openPhaseModel(folder)) {
      List<PredictedSegment> timeline =
          model.recognise(scene(false, 2, 9, 4).input(), Causality.ALLOWED, QUIET).segments();

      assertThat(timeline)
          .extracting(PredictedSegment::phase)
          .containsExactly("Red", "Green", "Blue");
      assertThat(timeline)
          .extracting(PredictedSegment::endMicros)
          .containsExactly(2_000_000L, 11_000_000L, 15_000_000L);
      assertThat(timeline)
          .allSatisfy(s -> assertThat(s.phases().get(s.phase())).isGreaterThan(0.5));
      assertThat(timeline.get(0).transitions().get("Red to Green")).isGreaterThan(0.5);
      assertThat(timeline).as("no unit was taught").allMatch(s -> s.units().isEmpty());
    }
    assertThat(ModelCard.read(folder)).isEqualTo(card);
    assertThat(card.metrics().get("accuracy")).isGreaterThan(90);
    assertThat(card.cautions()).anyMatch(caution -> caution.contains("only 4 cases"));
  }

  @Test
  void aSavedReportModelWritesWhatItSeesInUnseenCases() {
    train(ModelTask.REPORTS, SMALL_REPORTS, List.of(), folder);

    try (ReportModel model = engine.openReportModel(folder, Map.of())) {
      StringBuilder streamed = new StringBuilder();
      ReportDraft good =
          model.draft(Inputs.footage(scene(true, 6, 2, 9).input()), streamed::append, QUIET);
      ReportDraft poor =
          model.draft(Inputs.footage(scene(false, 2, 9, 4).input()), piece -> {}, QUIET);

      assertThat(good.text()).isEqualTo(Scenes.GOOD).isEqualTo(streamed.toString());
      assertThat(poor.text()).isEqualTo(Scenes.POOR);
      assertThat(good.overall().orElseThrow()).isGreaterThan(4);
      assertThat(poor.scores()).containsOnlyKeys("Steadiness");
      assertThat(poor.scores().get("Steadiness")).isLessThan(2);
      // One second is less than a clip, and far less than the pyramid's widest window.
      assertThat(
              model.draft(Inputs.footage(scene(true, 1, 0, 0).input()), piece -> {}, QUIET).text())
          .isNotBlank();
      ReportDraft twoHours =
          model.draft(Inputs.footage(scene(false, 2400, 2400, 2400).input()), piece -> {}, QUIET);
      assertThat(twoHours.text()).isEqualTo(Scenes.POOR);
    }
  }

  @Test
  void theSameSeedGivesTheSameWeights(@TempDir Path again) {
    Map<String, String> brief = with(SMALL_PHASES, "effort", "0.1");

    train(ModelTask.PHASES, brief, List.of(), folder);
    train(ModelTask.PHASES, brief, List.of(), again);

    assertThat(again.resolve("model.safetensors"))
        .hasSameBinaryContentAs(folder.resolve("model.safetensors"));
  }

  @Test
  void aProcedureWithOnlyPhaseNamesCanBeLearnt() {
    ProcedureText bare =
        new ProcedureText(
            Stream.of("Red", "Green", "Blue").map(id -> new ProcedureText.Phase(id, "")).toList(),
            List.of(),
            List.of());

    engine.train(
        request(ModelTask.PHASES, SMALL_PHASES, bare, TRAINING, List.of()),
        folder,
        RunDirectory.NONE,
        QUIET);

    try (PhaseModel model = engine.openPhaseModel(folder)) {
      assertThat(model.recognise(scene(true, 5, 5, 5).input(), Causality.ALLOWED, QUIET).segments())
          .allMatch(segment -> segment.units().isEmpty() && segment.transitions().isEmpty())
          .extracting(PredictedSegment::phase)
          .containsExactly("Red", "Green", "Blue");
    }
  }

  @Test
  void progressRisesAndACancelledRunLeavesNoModel() {
    List<Double> fractions = new ArrayList<>();
    Monitor cancelLate =
        (activity, fraction) -> {
          fractions.add(fraction);
          if (fraction > 0.9) {
            throw new CancellationException();
          }
        };
    TrainingRequest request =
        request(
            ModelTask.REPORTS,
            with(SMALL_REPORTS, "effort", "0.1"),
            Scenes.PROCEDURE,
            TRAINING,
            List.of());

    assertThatThrownBy(() -> engine.train(request, folder, RunDirectory.NONE, cancelLate))
        .isInstanceOf(CancellationException.class);

    assertThat(fractions.stream().map(fraction -> Math.round(fraction * 1e6)).toList()).isSorted();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMisspeltSettingIsRefusedBeforeAnyVideoIsRead() {
    assertThatThrownBy(
            () -> train(ModelTask.PHASES, Map.of("network.dept", "3"), List.of(), folder))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("no setting named \"network.dept\"", "network.depth");
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void casesWithNothingToLearnFromAreRefused() {
    List<TrainingCase> blank =
        List.of(new TrainingCase("blank", TRAINING.get(0).input(), List.of(), Optional.empty()));

    for (ModelTask kind : List.of(ModelTask.PHASES, ModelTask.REPORTS)) {
      TrainingRequest request = request(kind, Map.of(), Scenes.PROCEDURE, blank, List.of());
      assertThatThrownBy(() -> engine.train(request, folder, RunDirectory.NONE, QUIET))
          .isInstanceOf(RefusedException.class)
          .hasMessageStartingWith("No training case has");
    }
  }

  @Test
  void aModelOfTheOtherKindIsRefused() {
    train(ModelTask.PHASES, with(SMALL_PHASES, "effort", "0.01"), List.of(), folder);

    assertThatThrownBy(() -> engine.openReportModel(folder, Map.of()))
        .hasMessage("test-model is a model of phases, not of reports.");
  }

  private ModelCard train(
      ModelTask kind, Map<String, String> overrides, List<TrainingCase> validation, Path into) {
    return engine.train(
        request(kind, overrides, Scenes.PROCEDURE, TRAINING, validation),
        into,
        RunDirectory.NONE,
        QUIET);
  }

  private static TrainingRequest request(
      ModelTask kind,
      Map<String, String> overrides,
      ProcedureText procedure,
      List<TrainingCase> training,
      List<TrainingCase> validation) {

    return new TrainingRequest(
        "test-model",
        kind,
        Preset.TINY,
        overrides,
        Optional.empty(),
        7,
        Scenes.SCOPE,
        procedure,
        Scenes.SCALE,
        training,
        validation,
        Optional.empty());
  }

  private static Map<String, String> with(Map<String, String> settings, String name, String value) {
    Map<String, String> more = new HashMap<>(settings);
    more.put(name, value);
    return more;
  }
}
