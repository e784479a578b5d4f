package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.inference.engine.Scenes.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.nn.OnAGpu;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.train.Inputs;

/** Trains each kind of model on the GPU, and runs it there and on the CPU. */
@OnAGpu
class DeviceAgreementTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final DeviceChoice GPU = OnAGpu.Card.device();
  private static final DeviceChoice CPU = DeviceChoice.parse("cpu");
  private static final Footage UNSEEN = Inputs.footage(scene(false, 2, 9, 4).input());

  /** Frozen encoders run in half precision on the GPU. */
  private static final double TOLERANCE = 0.05;

  @TempDir Path caches;
  @TempDir Path model;

  @Test
  void aPhaseModelGivesTheSameTimeline() {
    train(ModelTask.PHASES, TorchEngineTest.SMALL_PHASES);

    assertThat(timeline(GPU))
        .hasSize(3)
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) < TOLERANCE, Double.class)
        .isEqualTo(timeline(CPU));
  }

  @Test
  void aReportModelWritesTheSameDraft() {
    train(ModelTask.REPORTS, TorchEngineTest.SMALL_REPORTS);
    ReportDraft onGpu = draft(GPU);
    ReportDraft onCpu = draft(CPU);

    assertThat(onGpu.text()).isEqualTo(onCpu.text()).isEqualTo(Scenes.POOR);
    assertThat(onGpu.overall().orElseThrow())
        .isCloseTo(onCpu.overall().orElseThrow(), within(TOLERANCE));
  }

  @Test
  @Tag("cuda")
  void aVideoEncoderGivesTheSameFeatures() {
    train(
        ModelTask.ENCODER,
        Map.of("clips.width", "32", "clips.height", "16", "encoder.steps", "10"));

    assertThat(features(GPU))
        .isNotEmpty()
        .containsExactly(features(CPU), within((float) TOLERANCE));
  }

  private void train(ModelTask kind, Map<String, String> settings) {
    engine(GPU)
        .train(
            new TrainingRequest(
                "test-model",
                kind,
                Preset.TINY,
                settings,
                Optional.empty(),
                7,
                Scenes.SCOPE,
                Scenes.PROCEDURE,
                Scenes.SCALE,
                TorchEngineTest.TRAINING,
                List.of(),
                Optional.empty()),
            model,
            RunDirectory.NONE,
            QUIET);
  }

  private List<PredictedSegment> timeline(DeviceChoice device) {
    try (PhaseModel phases = engine(device).openPhaseModel(model)) {
      return phases.recognise(UNSEEN, Causality.ALLOWED, QUIET).segments();
    }
  }

  private ReportDraft draft(DeviceChoice device) {
    try (ReportModel reports = engine(device).openReportModel(model, Map.of())) {
      return reports.draft(UNSEEN, piece -> {}, QUIET);
    }
  }

  private float[] features(DeviceChoice device) {
    Torch.start(device, 1);
    try (FrozenEncoder encoder = ClipEncoders.open(model);
        Scope scope = Scope.open()) {
      return new FeatureCache(cache(device)).features(UNSEEN, encoder, QUIET).toFloats();
    }
  }

  private Engine engine(DeviceChoice device) {
    return new TorchEngine(device, 1, cache(device), weights -> caches);
  }

  /** One for each device, or the second would only read the first's features. */
  private Path cache(DeviceChoice device) {
    return caches.resolve(device.kind().name());
  }
}
