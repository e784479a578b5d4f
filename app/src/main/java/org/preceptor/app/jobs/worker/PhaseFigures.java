package org.preceptor.app.jobs.worker;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.inference.api.Calibration;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.inference.metrics.AveragePrecision;
import org.preceptor.inference.metrics.ClockGuess;
import org.preceptor.inference.metrics.Figures;
import org.preceptor.inference.metrics.LabelledVideo;
import org.preceptor.inference.metrics.Neighbours;
import org.preceptor.inference.metrics.PhaseScores;
import org.preceptor.inference.metrics.Protocol;

/**
 * How phase models did on cases that they did not learn from, each figure beside its control: the
 * clock alone for phases, and the true phase alone for units.
 */
final class PhaseFigures {
  private static final Rate EACH_SECOND = new Rate(1);

  private final ProcedureText procedure;
  private final List<LabelledVideo> found = new ArrayList<>();
  private final List<LabelledVideo> guessed = new ArrayList<>();
  private final List<Calibration.Outcome> segments = new ArrayList<>();
  private final Map<String, AveragePrecision> seen = new TreeMap<>();
  private final Map<String, AveragePrecision> expected = new TreeMap<>();
  private final DoubleSummaryStatistics places = new DoubleSummaryStatistics();

  PhaseFigures(ProcedureText procedure) {
    this.procedure = procedure;
  }

  /** Adds what the clock of the known cases makes of another. */
  void addGuess(List<Job.Example> known, Job.Example truth) {
    int[] phases = phases(truth);
    ClockGuess clock =
        new ClockGuess(
            TrainingCase.operations(known, each -> each.source().durationMicros()).stream()
                .map(this::phases)
                .toList(),
            procedure.phases().size());
    guessed.add(new LabelledVideo(phases, clock.of(phases.length)));
  }

  void addTimeline(Job.Example truth, PhaseFindings findings) {
    int[] phases = phases(truth);
    int[] predicted = new int[phases.length];
    Arrays.fill(predicted, LabelledVideo.NONE);
    long labelled = Arrays.stream(phases).filter(phase -> phase != LabelledVideo.NONE).count();
    for (PredictedSegment segment : findings.segments()) {
      int phase = procedure.indexOf(segment.phase());
      int[] within = seconds(segment.startMicros(), segment.endMicros(), phases.length).toArray();
      Arrays.stream(within).forEach(second -> predicted[second] = phase);
      DoubleSummaryStatistics right =
          Arrays.stream(within)
              .filter(second -> phases[second] != LabelledVideo.NONE)
              .mapToDouble(second -> phases[second] == phase ? 1 : 0)
              .summaryStatistics();
      if (right.getCount() > 0) {
        segments.add(
            new Calibration.Outcome(
                segment.confidence(), right.getAverage(), (double) right.getCount() / labelled));
      }
    }
    found.add(new LabelledVideo(phases, predicted));
  }

  void addUnits(List<Job.Example> known, Job.Example truth, Sightings sightings) {
    int[] phases = phases(truth);
    for (UnitLabels labels : truth.units()) {
      int unit = sightings.units().indexOf(labels.unit());
      Map<Integer, Double> byPhase = shareByPhase(known, labels.unit());
      LongFunction<List<UnitLabels.Box>> drawn = labels.boxIndex();
      for (int sample = 0; unit >= 0 && sample < sightings.samples(); sample++) {
        long moment = sightings.rate().centreMicros(sample);
        Sightings.Sighting sighting = sightings.of(unit, sample);
        int phase = phases[Math.min(phases.length - 1, EACH_SECOND.sampleAt(moment))];
        labels
            .at(moment)
            .ifPresent(
                present -> {
                  precision(seen, labels.unit()).add(sighting.probability(), present);
                  precision(expected, labels.unit()).add(byPhase.getOrDefault(phase, 0.0), present);
                });
        List<UnitLabels.Box> boxes = drawn.apply(moment);
        if (!boxes.isEmpty()) {
          places.accept(
              boxes.stream().anyMatch(box -> box.contains(sighting.x(), sighting.y())) ? 100 : 0);
        }
      }
    }
  }

  /** By their names on a card. */
  Map<String, Double> figures() {
    Map<String, Double> figures = new TreeMap<>();
    BiConsumer<String, OptionalDouble> keep =
        (name, figure) -> figure.ifPresent(value -> figures.put(name, value));
    keep.accept("guessedAccuracy", scores(guessed).accuracy());
    keep.accept("guessedJaccard", scores(guessed).jaccard());
    keep.accept("crossValidatedJaccard", scores(found).jaccard());
    keep.accept(ModelReadiness.UNIT_PRECISION, mean(seen));
    keep.accept(ModelReadiness.GUESSED_UNIT_PRECISION, mean(expected));
    if (places.getCount() > 0) {
      figures.put("placeAccuracy", places.getAverage());
    }
    if (!segments.isEmpty()) {
      figures.putAll(Calibration.fit(segments).figures());
    }
    return figures;
  }

  private Figures scores(List<LabelledVideo> videos) {
    return new PhaseScores(videos, procedure.phases().size(), Protocol.STRICT, Neighbours.ADJACENT)
        .overall();
  }

  private Map<Integer, Double> shareByPhase(List<Job.Example> known, String unit) {
    Map<Integer, DoubleSummaryStatistics> shares = new HashMap<>();
    for (Job.Example example : known) {
      int[] phases = phases(example);
      for (UnitLabels labels : example.units()) {
        for (int second = 0; labels.unit().equals(unit) && second < phases.length; second++) {
          DoubleSummaryStatistics share =
              shares.computeIfAbsent(phases[second], phase -> new DoubleSummaryStatistics());
          labels.at(EACH_SECOND.centreMicros(second)).ifPresent(is -> share.accept(is ? 1 : 0));
        }
      }
    }
    return shares.entrySet().stream()
        .collect(toMap(Map.Entry::getKey, each -> each.getValue().getAverage()));
  }

  private int[] phases(Job.Example example) {
    int[] phases = new int[EACH_SECOND.count(example.source().durationMicros())];
    Arrays.fill(phases, LabelledVideo.NONE);
    for (TrainingCase.Span span : example.phases()) {
      int phase = procedure.indexOf(span.phase());
      seconds(span.startMicros(), span.endMicros(), phases.length)
          .forEach(second -> phases[second] = phase);
    }
    return phases;
  }

  /** The whole seconds that fall in a stretch, as {@code evaluate phases} samples them. */
  private static IntStream seconds(long startMicros, long endMicros, int count) {
    return IntStream.range(
        EACH_SECOND.count(startMicros), Math.min(count, EACH_SECOND.count(endMicros)));
  }

  private static AveragePrecision precision(Map<String, AveragePrecision> byUnit, String unit) {
    return byUnit.computeIfAbsent(unit, any -> new AveragePrecision());
  }

  private static OptionalDouble mean(Map<String, AveragePrecision> byUnit) {
    return byUnit.values().stream().flatMapToDouble(each -> each.value().stream()).average();
  }
}
