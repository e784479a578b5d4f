package org.preceptor.app.workflow.models.evaluate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.Timings;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.metrics.ScorePairs;
import org.preceptor.inference.metrics.VideoControls;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.facts.DraftCheck;

/**
 * A report model's drafts of cases that it did not learn from, beside the truth.
 *
 * @param zeroedDraft what it writes with zeros in place of a video's prefix
 * @param lessons those of the reports that it learnt from that the project has
 * @param notes why the figures are not the whole story
 */
public record ReportEvaluation(
    SavedModel model,
    List<Row> rows,
    String zeroedDraft,
    List<String> lessons,
    List<String> notes) {

  /** One case. */
  public record Row(CaseFacts facts, TrainingCase.Assessment truth, ReportDraft draft) {
    private Optional<Double> truthFor(Prediction prediction) {
      return prediction.item().isPresent()
          ? Optional.ofNullable(truth.scores().get(prediction.item().get()))
          : truth.overall().stream().boxed().findFirst();
    }
  }

  /** Without times, which no draft may give. */
  public List<String> references() {
    return rows.stream().map(row -> Timings.masked(row.truth().report())).toList();
  }

  public List<String> drafts() {
    return rows.stream().map(row -> row.draft().text()).toList();
  }

  /** Absent for one case, which cannot be shuffled. */
  public Optional<VideoControls> controls() {
    return rows.size() < 2
        ? Optional.empty()
        : Optional.of(VideoControls.of(references(), drafts(), lessons, zeroedDraft));
  }

  public boolean isSynthetic() {
    return rows.stream().anyMatch(row -> row.facts().subject().synthetic());
  }

  public ScorePairs overall() {
    return pairs(prediction -> prediction.item().isEmpty());
  }

  public ScorePairs items() {
    return pairs(prediction -> prediction.item().isPresent());
  }

  /** The share of true scores that lie within their predictions' intervals. */
  public OptionalDouble coverage() {
    DoubleStream.Builder held = DoubleStream.builder();
    forEachScore(
        (prediction, truth) ->
            prediction
                .interval()
                .ifPresent(
                    range ->
                        held.add(range.lowest() <= truth && truth <= range.highest() ? 1 : 0)));
    return held.build().average();
  }

  /** How many drafts have a sentence that their case's facts contradict. */
  public long flagged() {
    return rows.stream()
        .filter(row -> !new DraftCheck(row.facts()).flags(row.draft().text()).isEmpty())
        .count();
  }

  private ScorePairs pairs(Predicate<Prediction> wanted) {
    ScorePairs pairs = new ScorePairs();
    forEachScore(
        (prediction, truth) -> {
          if (wanted.test(prediction)) {
            pairs.add(truth, prediction.points());
          }
        });
    return pairs;
  }

  private void forEachScore(BiConsumer<Prediction, Double> action) {
    for (Row row : rows) {
      for (Prediction prediction : row.draft().predictions()) {
        row.truthFor(prediction).ifPresent(truth -> action.accept(prediction, truth));
      }
    }
  }
}
