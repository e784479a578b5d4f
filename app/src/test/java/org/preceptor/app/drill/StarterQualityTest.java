package org.preceptor.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.engine.TorchEngine;
import org.preceptor.inference.metrics.ClockGuess;
import org.preceptor.inference.metrics.PhaseAccuracy;
import org.preceptor.inference.metrics.ScorePairs;

/**
 * Measures the starter models on synthetic drills of a seed that nothing was trained or tuned on.
 */
@Tag("slow")
class StarterQualityTest {
  private static final long SEED = 4242;
  private static final int DRILLS = 20;
  private static final long MICROS = 1_000_000;
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final List<Analysed> ANALYSED = new ArrayList<>();

  private record Analysed(
      Drill drill, PhaseFindings whole, PhaseFindings live, ReportDraft draft) {}

  @BeforeAll
  static void analyse(@TempDir Path folder) {
    Engine engine = new TorchEngine(DeviceChoice.AUTO, 1, folder, weights -> folder);
    try (PhaseModel phases = engine.openPhaseModel(starter("phases"));
        ReportModel reports = engine.openReportModel(starter("reports"), Map.of())) {
      for (int number = 1; number <= DRILLS; number++) {
        Drill drill = new Drill(SEED, number);
        Path video = folder.resolve(number + ".mp4");
        drill.film(video);
        Footage footage = new Sampler(Recording.open(List.of(video)));
        ANALYSED.add(
            new Analysed(
                drill,
                phases.recognise(footage, Causality.ALLOWED, QUIET),
                phases.recognise(footage, Causality.NONE, QUIET),
                reports.draft(footage, piece -> {}, QUIET)));
      }
    }
  }

  @Test
  void phasesAreAtLeastNinetyPercentRight() {
    assertThat(measured("accuracy", mean(one -> accuracy(one.drill(), one.whole()))))
        .isGreaterThan(0.9);
    assertThat(measured("online accuracy", mean(one -> accuracy(one.drill(), one.live()))))
        .isGreaterThan(0.85);
    assertThat(measured("called unfamiliar", mean(one -> one.whole().warnings().size())))
        .isLessThan(0.11);
  }

  @Test
  void phasesBeatTheClock() {
    List<DrillPhase> steps = List.of(DrillPhase.values());
    List<int[]> truths =
        ANALYSED.stream()
            .map(
                one ->
                    one.drill().scenes().stream()
                        .mapToInt(at -> steps.indexOf(at.step()))
                        .toArray())
            .toList();
    ClockGuess clock = new ClockGuess(truths, steps.size());
    double guessed =
        truths.stream()
            .mapToDouble(
                own -> PhaseAccuracy.of(own, clock.without(own).of(own.length)).orElseThrow())
            .average()
            .orElseThrow();

    assertThat(mean(one -> accuracy(one.drill(), one.whole())))
        .isGreaterThan(measured("the clock alone", guessed / 100) + 0.1);
  }

  @Test
  void predictedScoresFollowTheTrueOnes() {
    ScorePairs overall = new ScorePairs();
    ANALYSED.forEach(
        one ->
            overall.add(
                Scoring.overall(one.drill().conduct()), one.draft().overall().orElseThrow()));

    measured("overall error", overall.meanAbsoluteError().orElseThrow());
    assertThat(measured("overall Spearman", overall.spearman().orElseThrow())).isGreaterThan(0.8);
  }

  @Test
  void draftsDescribeEachFaultAsWorseWhereItWasWorse() {
    for (Fault fault : Fault.values()) {
      ScorePairs pairs = new ScorePairs();
      for (Analysed one : ANALYSED) {
        pairs.add(
            levelIn(one.drill().assessment().narrative(), fault),
            levelIn(one.draft().text(), fault));
      }
      assertThat(measured(fault + " Spearman", pairs.spearman().orElseThrow())).isGreaterThan(0.5);
    }
  }

  @Test
  void theStrongestPhaseDescriptionIsThePredictedPhases() {
    double share =
        ANALYSED.stream()
            .flatMap(one -> one.whole().segments().stream())
            .mapToDouble(segment -> strongest(segment.phases()).equals(segment.phase()) ? 1 : 0)
            .average()
            .orElseThrow();

    assertThat(measured("strongest is predicted", share)).isGreaterThan(0.9);
  }

  /** A weight on a unit that was never taught only repeats the phase. */
  @Test
  void noUnitIsGivenAsEvidenceSinceNoneWasTaught() {
    assertThat(ANALYSED)
        .allSatisfy(
            one -> {
              assertThat(one.whole().sightings()).isEmpty();
              assertThat(one.whole().segments()).allMatch(segment -> segment.units().isEmpty());
            });
  }

  /** Its card's figures are of operations that were left out in turn. */
  @Test
  void theCholecystectomyStarterBeatsTheClockAndALookupFromThePhase() {
    Map<String, Double> figures = ModelCard.read(starter("cholecystectomy")).metrics();

    assertThat(figures.get("crossValidatedAccuracy"))
        .isGreaterThan(figures.get("guessedAccuracy") + 20);
    assertThat(figures.get(ModelReadiness.UNIT_PRECISION))
        .isGreaterThan(figures.get(ModelReadiness.GUESSED_UNIT_PRECISION) + 0.3);
  }

  private static Path starter(String kind) {
    return Path.of(
        "../resources/src/main/resources/org/preceptor/resources/models/starter-" + kind);
  }

  /** Over every frame of the video. */
  private static double accuracy(Drill drill, PhaseFindings findings) {
    double right = 0;
    for (PredictedSegment segment : findings.segments()) {
      right +=
          IntStream.range(frameAt(segment.startMicros()), frameAt(segment.endMicros()))
              .filter(frame -> drill.scenes().get(frame).step().phaseId().equals(segment.phase()))
              .count();
    }
    return right / drill.scenes().size();
  }

  private static int levelIn(String text, Fault fault) {
    List<List<String>> levels = Phrases.observations(fault);
    return IntStream.range(0, levels.size())
        .filter(
            level -> levels.get(level).stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains))
        .findFirst()
        .orElseThrow(() -> new AssertionError("Nothing about " + fault + " in: " + text));
  }

  private static String strongest(Map<String, Double> weights) {
    return weights.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
  }

  private static int frameAt(long micros) {
    return (int) (micros * Simulation.FRAMES_PER_SECOND / MICROS);
  }

  private static double mean(ToDoubleFunction<Analysed> figure) {
    return ANALYSED.stream().mapToDouble(figure).average().orElseThrow();
  }

  /** Prints a figure for the docs. */
  private static double measured(String name, double value) {
    System.out.printf(Locale.ROOT, "measured: %s %.3f%n", name, value);
    return value;
  }
}
