package org.preceptor.app.workflow.models.evaluate;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.workflow.models.compute.HomeJobs;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.TextComparison;
import org.preceptor.store.domain.BadInputException;

/** Gives reports their BERTScore, in a child process. */
public final class CompareMeanings {
  /**
   * The layer that BERTScore's authors found best for this encoder, and that their package uses.
   */
  private static final int BERT_BASE_LAYER = 9;

  private final Home home;
  private final PretrainedWeights weights;

  public CompareMeanings(Home home, PretrainedWeights weights) {
    this.home = home;
    this.weights = weights;
  }

  /**
   * A score for each pair.
   *
   * @param encoder a BERT's name on huggingface.co, or its folder
   * @param layer whose states are compared, if not the encoder's usual one
   */
  public List<Double> run(
      List<String> references,
      List<String> candidates,
      String encoder,
      OptionalInt layer,
      JobControls controls) {
    Optional<Pretrained> published =
        berts().filter(bert -> bert.repository().equalsIgnoreCase(encoder)).findFirst();
    boolean tuned = layer.isEmpty() && published.equals(Optional.of(Pretrained.BERT_BASE));
    TextComparison texts =
        new TextComparison(
            published
                .map(bert -> controls.obtain(weights, List.of(bert)).get(bert))
                .orElseGet(() -> folder(encoder)),
            tuned ? OptionalInt.of(BERT_BASE_LAYER) : layer,
            references,
            candidates);
    return new HomeJobs(home)
        .ask(new Job.CompareTexts(texts), controls, JobEvent.BertScores.class)
        .scores();
  }

  private static Path folder(String encoder) {
    if (!new File(encoder).isDirectory()) {
      throw new BadInputException(
          "There is no encoder \"%s\". Give the folder of a BERT, or one of %s."
              .formatted(
                  encoder, berts().map(Pretrained::repository).collect(Collectors.joining(", "))));
    }
    return Path.of(encoder).toAbsolutePath();
  }

  private static Stream<Pretrained> berts() {
    return Stream.of(Pretrained.values()).filter(each -> each.family() == Pretrained.Family.BERT);
  }
}
