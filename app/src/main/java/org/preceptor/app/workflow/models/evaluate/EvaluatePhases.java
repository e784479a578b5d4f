package org.preceptor.app.workflow.models.evaluate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation.OfCase;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation.OfPhase;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation.Segmental;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation.Subset;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation.Window;
import org.preceptor.inference.metrics.ClockGuess;
import org.preceptor.inference.metrics.Figures;
import org.preceptor.inference.metrics.LabelledVideo;
import org.preceptor.inference.metrics.Neighbours;
import org.preceptor.inference.metrics.PhaseScores;
import org.preceptor.inference.metrics.Protocol;
import org.preceptor.inference.metrics.SegmentScores;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.ImportedProcedure;
import org.preceptor.store.exchange.phases.PhaseNumbers;
import org.preceptor.store.exchange.table.Mapping;

/** Scores each file of predicted phases against its namesake, at one sample a second. */
public final class EvaluatePhases {
  private static final String CHOLEC80 = "cholecystectomy";
  private static final List<Integer> WINDOW_SECONDS = List.of(30, 60, 120, 180);

  /** Two files of one video may end a row apart. */
  private static final double SLACK_SECONDS = 2;

  private final Request request;
  private final List<CaseLabel> labels;
  private final Procedure procedure;
  private final int firstPhase;
  private final List<Track> truth;
  private final List<Track> predicted;

  /**
   * What to score.
   *
   * @param baseline another model's predictions, which say which phases are hard
   * @param fps the rate that frame numbers count in
   * @param procedure absent for cholecystectomy if the truth fits it, or else the files' labels
   */
  public record Request(
      Path truth,
      Path predicted,
      Optional<Path> baseline,
      double fps,
      Protocol protocol,
      Optional<Procedure> procedure,
      Optional<Integer> firstPhase) {}

  private EvaluatePhases(Request request) {
    this.request = request;
    labels = folder(request.predicted()).cases();
    List<ImportedPhases> trueFiles = read(request.truth());
    List<ImportedPhases> predictedFiles = read(request.predicted());
    procedure = request.procedure().orElseGet(() -> procedureOf(trueFiles, predictedFiles));
    firstPhase =
        PhaseNumbers.first(
            Stream.concat(trueFiles.stream(), predictedFiles.stream()).toList(),
            any -> procedure,
            new Answers(Optional.empty(), request.firstPhase(), Mapping.NONE));
    truth = tracks(trueFiles);
    predicted = tracks(predictedFiles);
  }

  public static PhaseEvaluation run(Request request) {
    return new EvaluatePhases(request).evaluation();
  }

  private PhaseEvaluation evaluation() {
    List<LabelledVideo> videos = sampled(predicted);
    PhaseScores scores = scores(videos);
    SegmentScores segments = new SegmentScores(videos);
    List<String> ids = procedure.phaseIds();
    return new PhaseEvaluation(
        request.protocol(),
        procedure,
        scores.overall(),
        scores.deviation(),
        clock(videos),
        IntStream.range(0, ids.size())
            .mapToObj(i -> new OfPhase(ids.get(i), scores.ofPhases(List.of(i))))
            .toList(),
        IntStream.range(0, labels.size())
            .mapToObj(
                i -> new OfCase(labels.get(i), scores.ofVideo(i), truth.get(i), predicted.get(i)))
            .toList(),
        scores.confusion(),
        WINDOW_SECONDS.stream().map(w -> new Window(w, scores.nearTransitions(w))).toList(),
        new Segmental(segments.f1(0.10), segments.f1(0.25), segments.f1(0.50), segments.edit()),
        request.baseline().map(folder -> difficulty(scores, folder)).orElse(List.of()),
        IntStream.range(0, labels.size())
            .mapToObj(this::mismatch)
            .flatMap(Optional::stream)
            .toList());
  }

  /** Each case is guessed from the truth of the others. */
  private Optional<Figures> clock(List<LabelledVideo> videos) {
    if (videos.size() < 2) {
      return Optional.empty();
    }
    List<int[]> truths = videos.stream().map(LabelledVideo::truth).toList();
    ClockGuess all = new ClockGuess(truths, procedure.phases().size());
    List<LabelledVideo> guessed =
        truths.stream()
            .map(own -> new LabelledVideo(own, all.without(own).of(own.length)))
            .toList();
    return Optional.of(scores(guessed).overall());
  }

  private List<Subset> difficulty(PhaseScores scores, Path folder) {
    PhaseScores baseline = scores(sampled(tracks(read(folder))));
    return List.of(
        subset("easy", baseline.easyPhases(), scores, baseline),
        subset("hard", baseline.hardPhases(), scores, baseline));
  }

  private Subset subset(String name, List<Integer> phases, PhaseScores ours, PhaseScores baseline) {
    List<String> ids = phases.stream().map(procedure.phaseIds()::get).toList();
    return new Subset(name, ids, ours.ofPhases(phases), baseline.ofPhases(phases));
  }

  private Optional<String> mismatch(int index) {
    Time trueEnd = truth.get(index).end();
    Time end = predicted.get(index).end();
    if (Math.abs(trueEnd.seconds() - end.seconds()) <= SLACK_SECONDS) {
      return Optional.empty();
    }
    return Optional.of(
        "%s: the truth ends at %s and the prediction at %s. %s"
            .formatted(
                labels.get(index),
                trueEnd.clock(),
                end.clock(),
                end.isBefore(trueEnd)
                    ? "The rest counts as wrong. Do both count frames at one rate?"
                    : "The rest is not scored."));
  }

  private PhaseScores scores(List<LabelledVideo> videos) {
    Neighbours neighbours =
        procedure.phaseIds().equals(Definitions.procedure(CHOLEC80).phaseIds())
            ? Neighbours.CHOLEC80
            : Neighbours.ADJACENT;
    return new PhaseScores(videos, procedure.phases().size(), request.protocol(), neighbours);
  }

  private List<LabelledVideo> sampled(List<Track> guesses) {
    List<LabelledVideo> videos = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      int seconds = secondsBefore(truth.get(i).end());
      videos.add(new LabelledVideo(sample(truth.get(i), seconds), sample(guesses.get(i), seconds)));
    }
    return videos;
  }

  /** The phase at each whole second, which for Cholec80 is that of frames 0, 25, 50 and so on. */
  private int[] sample(Track track, int seconds) {
    int[] phases = new int[seconds];
    Arrays.fill(phases, LabelledVideo.NONE);
    List<String> ids = procedure.phaseIds();
    for (Segment segment : track.segments()) {
      Arrays.fill(
          phases,
          Math.min(seconds, secondsBefore(segment.start())),
          Math.min(seconds, secondsBefore(segment.end())),
          ids.indexOf(segment.phase()));
    }
    return phases;
  }

  private static int secondsBefore(Time time) {
    return (int) Math.ceil(time.seconds());
  }

  private List<Track> tracks(List<ImportedPhases> files) {
    return files.stream()
        .map(
            file -> PhaseNumbers.named(file, procedure, firstPhase).under(procedure, "--procedure"))
        .toList();
  }

  private List<ImportedPhases> read(Path folder) {
    return labels.stream().map(folder(folder)::read).toList();
  }

  private PhaseFolder folder(Path path) {
    return new PhaseFolder(path, FrameClock.at(request.fps()));
  }

  private static Procedure procedureOf(List<ImportedPhases> truth, List<ImportedPhases> predicted) {
    Procedure usual = Definitions.procedure(CHOLEC80);
    return truth.stream().allMatch(file -> file.fits(usual))
        ? usual
        : ImportedProcedure.of(
            Stream.concat(truth.stream(), predicted.stream()).toList(), List.of());
  }
}
