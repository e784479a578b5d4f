package org.preceptor.inference.higata;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.metrics.ScorePairs;
import org.preceptor.inference.metrics.VideoControls;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.TrainValidation;

/** Tries a trained report model on its validation cases, to learn how far it can be trusted. */
final class ReportValidation {
  /** Drafts are slow to write, and this many settle the controls. */
  static final int MOST_DRAFTS = 50;

  private final ScoreVector sheet;
  private final List<TrainingExample> training;
  private final Map<Integer, ScorePairs> byPlace = new TreeMap<>();
  private final ScorePairs items = new ScorePairs();
  private final List<String> references = new ArrayList<>();
  private final List<String> drafts = new ArrayList<>();
  private final Optional<VideoControls> controls;

  ReportValidation(
      HiGata network,
      ScoreVector sheet,
      GenerationConfig wording,
      TrainValidation<TrainingExample> examples,
      Monitor monitor) {
    this.sheet = sheet;
    this.training = examples.training();
    List<TrainingExample> held = examples.validation();
    for (int index = 0; index < held.size(); index++) {
      double done = Math.min(1, (double) index / Math.min(held.size(), MOST_DRAFTS));
      TrainingExample example = held.get(index);
      try (Scope scope = Scope.open()) {
        Tensor prefix = network.prefix(List.of(example.features()));
        float[] row = network.scores(prefix).toFloats();
        compare(sheet.points(example.scores()), sheet.points(row));
        if (index < MOST_DRAFTS) {
          references.add(example.report());
          drafts.add(
              network
                  .adapted()
                  .write(
                      prefix,
                      sheet.rounded(row),
                      wording,
                      piece ->
                          monitor.progress("Checking that the drafts come from the video", done)));
        }
      }
    }
    this.controls =
        drafts.size() < 2
            ? Optional.empty()
            : Optional.of(
                VideoControls.of(
                    references,
                    drafts,
                    training.stream().map(TrainingExample::report).toList(),
                    network.writeZeroed(sheet, wording, monitor)));
  }

  Checks checks() {
    Map<Integer, Double> margins = new TreeMap<>();
    byPlace.forEach(
        (place, pairs) ->
            pairs
                .margin(Prediction.COVERAGE)
                .ifPresent(margin -> margins.put(place, Math.round(10 * margin) / 10.0)));
    return new Checks(usesTheVideo() && training.size() >= ModelCard.FEW_CASES, margins);
  }

  /** The figures for the model's card. */
  Map<String, Double> metrics() {
    Map<String, Double> metrics = new TreeMap<>();
    ScorePairs overall = byPlace.getOrDefault(sheet.width() - 1, new ScorePairs());
    overall.spearman().ifPresent(value -> metrics.put("overallSpearman", value));
    overall.meanAbsoluteError().ifPresent(value -> metrics.put("overallError", value));
    items.meanAbsoluteError().ifPresent(value -> metrics.put("itemError", value));
    controls.ifPresent(
        found -> {
          metrics.put("rougeL", VideoControls.average(found.own()).mean());
          metrics.put("rougeLShuffled", VideoControls.average(found.shuffled()).mean());
          metrics.put("rougeLTypical", VideoControls.average(found.typical()).mean());
          found
              .zeroed()
              .ifPresent(
                  zeroed -> metrics.put("rougeLZeroed", VideoControls.average(zeroed).mean()));
        });
    return metrics;
  }

  /** Why its drafts cannot be taken to come from the video, if they cannot. */
  Optional<String> caution() {
    return usesTheVideo()
        ? Optional.empty()
        : Optional.of(
            controls
                .map(VideoControls::sentence)
                .orElseGet(() -> VideoControls.tooFew(drafts.size())));
  }

  private boolean usesTheVideo() {
    return controls
        .filter(found -> found.verdict() == VideoControls.Verdict.USES_THE_VIDEO)
        .isPresent();
  }

  private void compare(List<Double> truth, List<Double> predicted) {
    for (int place : sheet.taughtPlaces()) {
      if (!truth.get(place).isNaN()) {
        byPlace
            .computeIfAbsent(place, unused -> new ScorePairs())
            .add(truth.get(place), predicted.get(place));
        if (sheet.item(place).isPresent()) {
          items.add(truth.get(place), predicted.get(place));
        }
      }
    }
  }
}
