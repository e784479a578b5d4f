package org.preceptor.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.engine.TorchEngine;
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
      Drill drill, PhaseFindings whole, PhaseFindings live, HeatMaps heat, ReportDraft draft) {}

  /**
   * One predicted segment, the attention that it paid to a unit, and whether the unit was there.
   */
  private record Claim(String phase, double weight, boolean present) {}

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
                phases.recognise(footage, Hindsight.ALLOWED, QUIET),
                phases.recognise(footage, Hindsight.NONE, QUIET),
                phases.heatMaps(footage, QUIET),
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

  @Test
  void aUnitsWeightRanksTheSegmentsThatHaveItFirst() {
    DoubleSummaryStatistics byWeight = new DoubleSummaryStatistics();
    DoubleSummaryStatistics byPhase = new DoubleSummaryStatistics();
    for (String unit : ANALYSED.get(0).heat().units()) {
      List<Claim> claims = claims(unit);
      if (claims.stream().map(Claim::present).distinct().count() == 2) {
        // The best that the phase alone can do: the share of its segments that have the unit.
        Map<String, Double> usual =
            claims.stream()
                .collect(
                    Collectors.groupingBy(
                        Claim::phase, Collectors.averagingDouble(c -> c.present() ? 1 : 0)));
        byWeight.accept(measured(unit + " AUC", auc(claims, Claim::weight)));
        byPhase.accept(
            measured(unit + " AUC by phase", auc(claims, claim -> usual.get(claim.phase()))));
      }
    }

    measured("mean AUC by phase", byPhase.getAverage());
    assertThat(measured("mean AUC", byWeight.getAverage())).isGreaterThan(0.8);
  }

  @Test
  void theHeatMapOfAVisibleUnitPeaksOnItTwiceAsOftenAsChance() {
    DoubleSummaryStatistics hits = new DoubleSummaryStatistics();
    DoubleSummaryStatistics chance = new DoubleSummaryStatistics();
    for (Analysed one : ANALYSED) {
      HeatMaps heat = one.heat();
      List<Scene> scenes = one.drill().scenes();
      for (int sample = 0; frameAt(heat.rate().centreMicros(sample)) < scenes.size(); sample++) {
        long time = heat.rate().centreMicros(sample);
        for (String unit : heat.units()) {
          Optional<Point> place = VisibleUnits.at(scenes, frameAt(time)).of(unit);
          if (place.isPresent()) {
            float[] map = heat.ofUnit(unit, time);
            List<Integer> on = cellsOn(place.get(), heat);
            int peak =
                IntStream.range(0, map.length)
                    .reduce((a, b) -> map[b] > map[a] ? b : a)
                    .orElseThrow();
            hits.accept(on.contains(peak) ? 1 : 0);
            chance.accept((double) on.size() / map.length);
          }
        }
      }
    }

    assertThat(measured("heat map hits", hits.getAverage()))
        .isGreaterThan(2 * measured("heat map chance", chance.getAverage()));
  }

  private static Path starter(String kind) {
    return Path.of(
        "../resources/src/main/resources/org/preceptor/resources/models/starter-" + kind);
  }

  /** The cells that touch a square of about a ring's size around a place. */
  private static List<Integer> cellsOn(Point place, HeatMaps heat) {
    var centre = Camera.project(place);
    double side = 2 * Grip.RING_RADIUS;
    var thing =
        new Rectangle2D.Double(centre.getX() - side / 2, centre.getY() - side / 2, side, side);
    double width = (double) Camera.WIDTH / heat.columns();
    double height = (double) Camera.HEIGHT / heat.rows();
    return IntStream.range(0, heat.rows() * heat.columns())
        .filter(
            cell ->
                thing.intersects(
                    cell % heat.columns() * width,
                    Math.floorDiv(cell, heat.columns()) * height,
                    width,
                    height))
        .boxed()
        .toList();
  }

  private static List<Claim> claims(String unit) {
    List<Claim> claims = new ArrayList<>();
    for (Analysed one : ANALYSED) {
      List<Scene> scenes = one.drill().scenes();
      for (PredictedSegment segment : one.whole().segments()) {
        double share =
            IntStream.range(frameAt(segment.startMicros()), frameAt(segment.endMicros()))
                .mapToDouble(frame -> VisibleUnits.at(scenes, frame).of(unit).isPresent() ? 1 : 0)
                .average()
                .orElse(0);
        claims.add(new Claim(segment.phase(), segment.units().get(unit), share >= 0.2));
      }
    }
    return claims;
  }

  /** The chance that a segment with the unit outranks one without; a tie counts a half. */
  private static double auc(List<Claim> claims, ToDoubleFunction<Claim> score) {
    return claims.stream()
        .filter(Claim::present)
        .flatMapToDouble(
            with ->
                claims.stream()
                    .filter(other -> !other.present())
                    .mapToDouble(
                        without ->
                            (1
                                    + Math.signum(
                                        score.applyAsDouble(with) - score.applyAsDouble(without)))
                                / 2))
        .average()
        .orElseThrow();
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
