package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.LabelsOnly;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.Sightings;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.inference.httnet.FrameEvidence;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Reference;

/**
 * The quick preset on synthetic scenes, through a tiny ViT of random weights. A white square comes
 * and goes on a rhythm of its own, so the phase says nothing of it.
 */
@OnTestedDevice
class SeeingModelTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final long SECOND = 1_000_000;
  private static final String SQUARE = "warmth";

  @TempDir static Path temp;
  private static Engine engine;
  private static Path model;
  private static ModelCard card;

  /** A phase is a colour. Where the square is, it is in one of the picture's two halves. */
  private record Scene(int third, int changed) implements Footage {
    static Scene of(int third) {
      return new Scene(third, Integer.MAX_VALUE);
    }

    static boolean hasSquare(long second) {
      return second / 5 % 2 == 0;
    }

    static double across(long second) {
      return second / 10 % 2 == 0 ? 0.32 : 0.68;
    }

    @Override
    public String fingerprint() {
      return toString();
    }

    @Override
    public long durationMicros() {
      return 3L * third * SECOND;
    }

    @Override
    public void window(Sampling size, int first, int count, Consumer<byte[]> pictures) {
      byte[] picture = new byte[size.bytesPerPicture()];
      for (int sample = first; sample < first + count; sample++) {
        long second = size.centreMicros(sample) / SECOND;
        Random noise = new Random(second + third);
        for (int i = 0; i < picture.length; i++) {
          double x = (i / 3 % size.width() + 0.5) / size.width();
          double y = (Math.floorDiv(i / 3, size.width()) + 0.5) / size.height();
          boolean white =
              hasSquare(second) && Math.abs(x - across(second)) < 0.1 && Math.abs(y - 0.5) < 0.15;
          long colour = second < changed ? second / third : 0;
          int value = white ? 235 : (i % 3 == colour ? 140 : 40) + noise.nextInt(20);
          // The endoscope's picture has a black bar on each side.
          picture[i] = (byte) (x < 0.15 || x > 0.85 ? 0 : value);
        }
        pictures.accept(picture);
      }
    }
  }

  @BeforeAll
  static void train() throws IOException {
    engine = new TorchEngine(DeviceChoice.AUTO, 1, temp.resolve("cache"), wanted -> temp);
    PretrainedBert.writeInto(Files.createDirectory(temp.resolve("bert")));
    model = temp.resolve("model");
    TrainingCase unitsAlone = marked(Scene.of(11), 11);
    card =
        train(
            model,
            Optional.empty(),
            marked(Scene.of(12), 12),
            marked(Scene.of(16), 16),
            marked(new LabelsOnly(60 * SECOND), 20),
            new TrainingCase(
                "units", unitsAlone.input(), List.of(), unitsAlone.units(), Optional.empty()));
  }

  @Test
  void itLearnsFromPhasesUnitsAndLabelsWithNoVideoAndKeepsItsEncoder() {
    assertThat(card.snapshot().training()).hasSize(4);
    assertThat(card.needs()).isEmpty();
    assertThat(card.settings()).containsEntry("frames.model", "timm-plain");
    assertThat(model.resolve("frames/model.safetensors")).exists();
    List<PredictedSegment> found = recognise(model, Scene.of(14), Causality.ALLOWED).segments();
    assertThat(found).extracting(PredictedSegment::phase).containsExactly("Red", "Green", "Blue");
    // To one step of HTT-Net.
    assertThat(found.get(1).startMicros()).isCloseTo(14 * SECOND, within(2 * SECOND));
    assertThat(found.get(2).startMicros()).isCloseTo(28 * SECOND, within(2 * SECOND));
  }

  @Test
  void theTimelineGrowsWhileTheVideoIsWatched() {
    List<List<PredictedSegment>> soFar = new ArrayList<>();
    try (PhaseModel opened = engine.openPhaseModel(model)) {
      opened.recognise(Scene.of(44), Causality.ALLOWED, soFar::add, QUIET);
    }

    assertThat(soFar)
        .extracting(each -> each.get(each.size() - 1))
        .extracting(PredictedSegment::phase, PredictedSegment::endMicros)
        .containsExactly(tuple("Green", 60 * SECOND), tuple("Blue", 120 * SECOND));
  }

  @Test
  void aTaughtUnitIsSeenWhereItIsAndAnUntaughtOneIsNoEvidence() {
    PhaseFindings found = recognise(model, Scene.of(14), Causality.ALLOWED);

    assertSeesTheSquare(found);
    assertThat(found.segments()).allMatch(each -> each.units().keySet().equals(Set.of(SQUARE)));
  }

  @Test
  void itsHeatMapIsHottestOnTheUnitAndColdWithoutIt() {
    try (PhaseModel opened = engine.openPhaseModel(model)) {
      HeatMaps heat = opened.heatMaps(Scene.of(14), QUIET);
      float[] with = heat.ofUnit(SQUARE, 2 * SECOND);
      int peak =
          IntStream.range(0, with.length).reduce((a, b) -> with[b] > with[a] ? b : a).orElse(0);

      assertThat((peak % heat.columns() + 0.5) / heat.columns()).isCloseTo(0.32, within(0.15));
      assertThat(heat.ofUnit(SQUARE, 7 * SECOND)[peak]).isLessThan(0.3f);
    }
  }

  @Test
  void onlineNoFrameDependsOnALaterOne() {
    for (int changed : List.of(15, 18, 21)) {
      assertThat(phasesBefore(changed, new Scene(14, changed)))
          .isEqualTo(phasesBefore(changed, Scene.of(14)));
    }
  }

  @Test
  void videoOfSomethingElseGetsNoTimelineAndNoUnits() {
    Footage stripes =
        new Footage() {
          @Override
          public String fingerprint() {
            return "stripes";
          }

          @Override
          public long durationMicros() {
            return 70 * SECOND;
          }

          @Override
          public void window(Sampling size, int first, int count, Consumer<byte[]> pictures) {
            byte[] picture = new byte[size.bytesPerPicture()];
            IntStream.range(0, picture.length)
                .forEach(i -> picture[i] = (byte) (i % 3 == 1 ? 200 : 255));
            IntStream.range(0, count).forEach(sample -> pictures.accept(picture));
          }
        };

    List<List<PredictedSegment>> soFar = new ArrayList<>();
    PhaseFindings found;
    try (PhaseModel opened = engine.openPhaseModel(model)) {
      found = opened.recognise(stripes, Causality.ALLOWED, soFar::add, QUIET);
    }

    assertThat(soFar).containsExactly(List.of());

    assertThat(found.segments()).isEmpty();
    assertThat(found.sightings()).isEmpty();
    assertThat(found.warnings()).singleElement().asString().contains("no timeline");
  }

  @Test
  void fineTuningOnPhasesAloneKeepsTheUnitsAndTheLicence() throws IOException {
    TrainingCase full = marked(Scene.of(13), 13);
    Path child = temp.resolve("child");
    Path file = model.resolve(ModelCard.FILE);
    Files.writeString(
        file, Files.readString(file).replace("\"Apache-2.0\"", "\"CC BY-NC-SA 4.0\""));

    ModelCard tuned =
        train(
            child,
            Optional.of(new TrainingRequest.Parent("parent", model)),
            new TrainingCase("phases", full.input(), full.phases(), Optional.empty()));

    assertThat(tuned.licence()).startsWith("CC BY-NC-SA 4.0");
    assertSeesTheSquare(recognise(child, Scene.of(14), Causality.ALLOWED));
  }

  @Test
  void aChildLearnsAUnitThatItsParentLacksAndKeepsTheOthers() throws IOException {
    ProcedureText known = Scenes.PROCEDURE;
    ProcedureText grown =
        new ProcedureText(
            known.phases(),
            known.transitions(),
            Stream.concat(
                    Stream.of(new ProcedureText.Unit("green", "green", List.of())),
                    known.units().stream())
                .toList());
    TrainingCase full = marked(Scene.of(13), 13);
    UnitLabels green =
        new UnitLabels(
            "green",
            List.of(new UnitLabels.Stretch(0, 39 * SECOND)),
            List.of(new UnitLabels.Stretch(13 * SECOND, 26 * SECOND)),
            List.of());
    Path child = temp.resolve("grown");

    train(
        child,
        grown,
        Optional.of(new TrainingRequest.Parent("parent", model)),
        new TrainingCase("green", full.input(), full.phases(), List.of(green), Optional.empty()));

    Sightings seen = recognise(child, Scene.of(14), Causality.ALLOWED).sightings().orElseThrow();
    assertThat(seen.units()).containsExactly(SQUARE, "green");
    for (int second = 2; second < 42; second += 5) {
      assertThat(seen.of(0, second).inView())
          .as("the square at %d s", second)
          .isEqualTo(Scene.hasSquare(second));
      assertThat(seen.of(1, second).inView())
          .as("green at %d s", second)
          .isEqualTo(second / 14 == 1);
    }
  }

  @Test
  void aReportModelKeepsACopyOfItAndNeedsNoPassOverAVideoThatItHasAnalysed() throws IOException {
    Path reports = Files.createDirectory(temp.resolve("reports"));
    Map<String, String> settings =
        Map.of("clips.model", model.toString(), "effort", "0.02", "maxTokens", "8");
    List<TrainingCase> cases =
        Stream.of(12, 16)
            .map(
                third ->
                    new TrainingCase(
                        "scene-" + third,
                        Scene.of(third),
                        List.of(),
                        Scenes.scene(third == 12, 1, 1, 1).assessment()))
            .toList();
    ModelCard trained =
        engine.train(
            new TrainingRequest(
                "reports",
                ModelTask.REPORTS,
                Preset.TINY,
                settings,
                Optional.empty(),
                1,
                Scenes.SCOPE,
                Scenes.PROCEDURE,
                Scenes.SCALE,
                cases,
                List.of(),
                Optional.empty()),
            reports,
            RunDirectory.NONE,
            QUIET);
    recognise(model, Scene.of(9), Causality.ALLOWED);

    try (ReportModel opened = engine.openReportModel(reports, Map.of())) {
      assertThat(opened.draft(new Unreadable(Scene.of(9)), piece -> {}, QUIET).predictions())
          .isNotEmpty();
      assertThatThrownBy(() -> opened.draft(new Unreadable(Scene.of(8)), piece -> {}, QUIET))
          .hasMessage("watched");
    }
    assertThat(trained.settings()).containsEntry("clips.model", "seeing");
    assertThat(trained.licence()).startsWith(ModelCard.read(model).licence());
    assertThat(reports.resolve("clips/frames/model.safetensors")).exists();
    assertThat(reports.resolve("clips/model.json")).content().doesNotContain("scene-");
  }

  @Test
  void itsFrameEvidenceIsEachClipsUnitsAndPhases() {
    try (Scope scope = Scope.open();
        FrameEvidence evidence =
            FrameEvidence.open(
                BaseWeights.Seeing.in(model).orElseThrow(),
                new Storage(temp.resolve("cache"), wanted -> temp))) {
      float[][] clips = evidence.of(Scene.of(14), QUIET).toRows();

      // 42 s are 11 clips. The square is there for 0 to 4 s, and not for 16 to 20 s, which is
      // green.
      assertThat(clips).hasDimensions(11, 1 + 3);
      assertThat(clips[0][0]).isGreaterThan(0.5f);
      assertThat(clips[4][0]).isLessThan(0.5f);
      assertThat(clips[0][1]).isGreaterThan(0.5f);
      assertThat(clips[4][2]).isGreaterThan(0.5f);
    }
  }

  private record Unreadable(Scene scene) implements Footage {
    @Override
    public String fingerprint() {
      return scene.fingerprint();
    }

    @Override
    public long durationMicros() {
      return scene.durationMicros();
    }

    @Override
    public void window(Sampling size, int first, int count, Consumer<byte[]> pictures) {
      throw new IllegalStateException("watched");
    }
  }

  /** The middle second of each five, and places across the whole frame, bars included. */
  private static void assertSeesTheSquare(PhaseFindings found) {
    Sightings seen = found.sightings().orElseThrow();
    assertThat(seen.units()).containsExactly(SQUARE);
    for (int second = 2; second < 42; second += 5) {
      Sightings.Sighting square = seen.of(0, second);
      assertThat(square.inView()).as("at %d s", second).isEqualTo(Scene.hasSquare(second));
      if (square.inView()) {
        assertThat(square.x()).isCloseTo(Scene.across(second), within(0.1));
        assertThat(square.y()).isCloseTo(0.5, within(0.15));
      }
    }
  }

  private static List<String> phasesBefore(int second, Scene scene) {
    return recognise(model, scene, Causality.NONE).segments().stream()
        .filter(segment -> segment.startMicros() < second * SECOND)
        .map(segment -> segment.phase() + segment.startMicros())
        .toList();
  }

  private static PhaseFindings recognise(Path folder, Footage video, Causality causality) {
    try (PhaseModel opened = engine.openPhaseModel(folder)) {
      return opened.recognise(video, causality, QUIET);
    }
  }

  private static TrainingCase marked(CaseInput input, int third) {
    List<UnitLabels.Box> boxes =
        IntStream.range(0, 3 * third)
            .filter(Scene::hasSquare)
            .mapToObj(
                second ->
                    new UnitLabels.Box(
                        new UnitLabels.Stretch(second * SECOND, (second + 1) * SECOND),
                        Scene.across(second) - 0.1,
                        0.35,
                        0.2,
                        0.3))
            .toList();
    UnitLabels square =
        new UnitLabels(
            SQUARE,
            List.of(new UnitLabels.Stretch(0, input.durationMicros())),
            boxes.stream().map(UnitLabels.Box::during).toList(),
            boxes);
    return new TrainingCase(
        "scene-" + third,
        input,
        Scenes.scene(true, third, third, third).phases(),
        List.of(square),
        Optional.empty());
  }

  private static ModelCard train(
      Path folder, Optional<TrainingRequest.Parent> parent, TrainingCase... cases)
      throws IOException {
    return train(folder, Scenes.PROCEDURE, parent, cases);
  }

  private static ModelCard train(
      Path folder,
      ProcedureText procedure,
      Optional<TrainingRequest.Parent> parent,
      TrainingCase... cases)
      throws IOException {
    Map<String, String> settings =
        Map.of(
            "frames.model",
            Reference.folderOf("timm-plain").toString(),
            "text.model",
            temp.resolve("bert").toString(),
            "frames.width",
            "32",
            "frames.height",
            "24",
            "head.width",
            "16",
            "head.steps",
            "200",
            "head.learningRate",
            "0.01",
            "network.stride",
            "2",
            "network.steps",
            "40",
            "online.steps",
            "20");
    return engine.train(
        new TrainingRequest(
            "seeing",
            ModelTask.PHASES,
            Preset.QUICK,
            settings,
            Optional.empty(),
            1,
            Scenes.SCOPE,
            procedure,
            Scenes.SCALE,
            List.of(cases),
            List.of(),
            parent),
        Files.createDirectory(folder),
        RunDirectory.NONE,
        QUIET);
  }
}
