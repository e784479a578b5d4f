package org.preceptor.app.workflow.model;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.drill.Drill;
import org.preceptor.app.home.Home;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.app.workflow.train.Snapshot;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.Logbook;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.engine.TorchEngine;
import org.preceptor.inference.metrics.PhaseAccuracy;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.PhaseLabels;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.store.definition.Definitions;

/** Leaves out each CholecT50 time-lapse in turn: HTT-Net against a linear classifier of frames. */
@Tag("real-data")
class TimelapseBenchmarkTest {
  private static final List<String> VIDEOS = List.of("VID68", "VID70", "VID74", "VID75");
  private static final Sampling SAMPLING = new Sampling(1, 224, 126);
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final ProcedureText PROCEDURE =
      Snapshot.text(Definitions.procedure("cholecystectomy"));

  private final Path cache = Home.locate().folder().resolve("features");

  @Test
  void contextBeatsSingleFramesByFivePoints(@TempDir Path model) throws IOException {
    Map<Pretrained, Path> weights =
        new PretrainedWeights(Home.locate().downloads(), System.getenv())
            .obtain(List.of(Pretrained.DINOV2_SMALL, Pretrained.MINILM), asked -> true, QUIET);
    Engine engine = new TorchEngine(DeviceChoice.AUTO, 1, cache, weights::get);
    List<TrainingCase> all = new ArrayList<>();
    for (String video : VIDEOS) {
      all.add(load(video));
    }

    double gain = 0;
    for (TrainingCase unseen : all) {
      List<TrainingCase> taught = all.stream().filter(one -> !one.equals(unseen)).toList();
      double linear =
          accuracy(unseen, linear(taught, unseen, weights.get(Pretrained.DINOV2_SMALL)));
      double network = accuracy(unseen, network(engine, taught, unseen, model));
      System.out.printf(
          Locale.ROOT, "measured: %s HTT-Net %.1f, linear %.1f%n", unseen.id(), network, linear);
      gain += (network - linear) / all.size();
    }

    assertThat(gain).isGreaterThan(5);
    try (PhaseModel last = engine.openPhaseModel(model)) {
      Path drill = model.resolve("drill.mp4");
      new Drill(1, 1).film(drill);
      assertThat(
              last.recognise(new Sampler(Recording.open(List.of(drill))), Hindsight.ALLOWED, QUIET)
                  .warnings())
          .as("on a synthetic drill")
          .hasSize(1);
    }
  }

  private static int[] network(
      Engine engine, List<TrainingCase> taught, TrainingCase unseen, Path folder) {
    engine.train(
        new TrainingRequest(
            "left-out",
            ModelKind.PHASES,
            Preset.QUICK,
            Map.of("online", "false"),
            Optional.empty(),
            1,
            new ModelCard.Scope("cholecystectomy", 1, "osats", 1, false),
            PROCEDURE,
            new RatingScale(List.of(), 1, 5),
            taught,
            List.of()),
        folder,
        QUIET);
    try (PhaseModel model = engine.openPhaseModel(folder)) {
      PhaseFindings findings = model.recognise(unseen.input(), Hindsight.ALLOWED, QUIET);
      assertThat(findings.warnings()).as("on another cholecystectomy").isEmpty();
      List<TrainingCase.Span> spans =
          findings.segments().stream()
              .map(
                  each -> new TrainingCase.Span(each.phase(), each.startMicros(), each.endMicros()))
              .toList();
      return labels(new TrainingCase(unseen.id(), unseen.input(), spans, Optional.empty()));
    }
  }

  /** Logistic regression on the standardised features of single frames, with weight decay. */
  private int[] linear(List<TrainingCase> taught, TrainingCase unseen, Path dinov2) {
    try (Loaded<Dinov2> dino = Dinov2.load(dinov2);
        Parameters parameters = Parameters.fresh();
        Scope scope = Scope.open()) {
      var encoder =
          new FrameEncoder(
              dino.network(), SAMPLING, Pretrained.DINOV2_SMALL.weightsSha256()::orElseThrow);
      List<Tensor> features = taught.stream().map(one -> features(one, encoder)).toList();
      Standardiser standardiser = new Standardiser(parameters.at("scale"), encoder.width());
      standardiser.fit(features);
      Tensor rows = standardiser.apply(Tensors.concat(0, features));
      int[] labels =
          taught.stream()
              .map(TimelapseBenchmarkTest::labels)
              .flatMapToInt(Arrays::stream)
              .toArray();
      Course course = new Course(1, Logbook.NONE);
      Linear classifier = new Linear(parameters, encoder.width(), PROCEDURE.phases().size());
      Stage.Objective objective =
          new Stage.Objective() {
            @Override
            public float accumulate(Step step) {
              return step.gradients().of(() -> Losses.crossEntropy(classifier.apply(rows), labels));
            }

            @Override
            public OptionalDouble validationError() {
              return OptionalDouble.empty();
            }
          };
      course.run(
          new Stage("Baseline", new Schedule(500, 0.01, 1), parameters.trainable().values()),
          objective,
          QUIET);
      return Arrays.stream(classifier.apply(standardiser.apply(features(unseen, encoder))).toRows())
          .mapToInt(
              row ->
                  IntStream.range(0, row.length)
                      .reduce((a, b) -> row[b] > row[a] ? b : a)
                      .orElseThrow())
          .toArray();
    }
  }

  private Tensor features(TrainingCase one, FrameEncoder encoder) {
    return new FeatureCache(cache).features(Inputs.footage(one.input()), encoder, QUIET);
  }

  private static double accuracy(TrainingCase truth, int[] predicted) {
    return PhaseAccuracy.of(labels(truth), predicted).orElseThrow();
  }

  private static int[] labels(TrainingCase one) {
    return PhaseLabels.of(one, PROCEDURE, SAMPLING.rate());
  }

  private static TrainingCase load(String video) throws IOException {
    Path data =
        Path.of(
            requireNonNull(System.getProperty("preceptor.data"), "Set -Dpreceptor.data=FOLDER"));
    Path folder = data.resolve("cholect50-timelapse");
    List<String> rows = Files.readAllLines(folder.resolve(video + "-phase.txt"));
    List<TrainingCase.Span> spans = new ArrayList<>();
    for (int second = 0; second < rows.size() - 1; second++) {
      String row = rows.get(second + 1);
      spans.add(
          new TrainingCase.Span(
              row.substring(row.indexOf('\t') + 1),
              SAMPLING.rate().startMicros(second),
              SAMPLING.rate().startMicros(second + 1)));
    }
    Footage footage = new Sampler(Recording.open(List.of(folder.resolve(video + ".mp4"))));
    return new TrainingCase(video, footage, spans, Optional.empty());
  }
}
