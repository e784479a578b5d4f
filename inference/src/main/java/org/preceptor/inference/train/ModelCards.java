package org.preceptor.inference.train;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.LabelsOnly;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;

/** Writes the card of a model that has just been trained, with what its users must be told. */
public final class ModelCards {

  private ModelCards() {}

  /**
   * Describes a run.
   *
   * @param used the cases that it could use, which may be fewer than were offered
   * @param ownCautions cautions that belong to this kind of model
   */
  public static ModelCard describe(
      TrainingRequest request,
      TrainValidation<TrainingCase> used,
      Hyperparameters settings,
      List<Pretrained> needs,
      Map<String, Double> metrics,
      List<String> ownCautions) {
    TrainValidation<String> ids = used.map(TrainingCase::id);
    List<String> cautions = cautions(request, used, settings);
    cautions.addAll(ownCautions);
    return new ModelCard(
        ModelCard.FORMAT,
        request.name(),
        request.kind(),
        request.preset(),
        request.validFor(),
        settings.resolved(),
        needs,
        request.features(),
        request.parent().map(TrainingRequest.Parent::name),
        new ModelCard.Snapshot(
            Instant.now().truncatedTo(ChronoUnit.SECONDS),
            request.seed(),
            ids.training(),
            ids.validation()),
        metrics,
        cautions,
        licence(request));
  }

  /** What binds a model also binds those that are fine-tuned from it, or that see through it. */
  private static String licence(TrainingRequest request) {
    String own = request.validFor().synthetic() ? "Apache-2.0" : ModelCard.TERMS_OF_ITS_DATA;
    Stream<ModelCard> seeing =
        BaseWeights.of(
                request.kind(),
                request.preset(),
                request.overrides(),
                request.features().isPresent())
            .frames()
            .stream()
            .filter(BaseWeights.Seeing.class::isInstance)
            .map(origin -> ((BaseWeights.Seeing) origin).card());
    return Stream.of(
            request.parent().map(parent -> ModelCard.read(parent.folder()).licence()).stream(),
            seeing.map(ModelCard::licence),
            Stream.of(own))
        .flatMap(terms -> terms)
        .reduce((all, next) -> all.contains(next) ? all : all + " " + next)
        .orElseThrow();
  }

  private static List<String> cautions(
      TrainingRequest request, TrainValidation<TrainingCase> used, Hyperparameters settings) {
    List<String> cautions = new ArrayList<>();
    long cases =
        used.training().stream().filter(one -> !(one.input() instanceof LabelsOnly)).count();
    if (request.validFor().synthetic()) {
      cautions.add("It learnt from synthetic drills, and is valid for nothing else.");
    }
    if (cases < ModelCard.FEW_CASES) {
      cautions.add(
          "It learnt from %sonly %d %s, so expect many mistakes."
              .formatted(
                  cases < used.training().size() ? "the video of " : "",
                  cases,
                  cases == 1 ? "case" : "cases"));
    }
    if (used.validation().isEmpty()) {
      cautions.add(ModelCard.UNCHECKED);
    }
    if (settings.effort() < 1) {
      cautions.add("Its training was cut short by the effort setting.");
    }
    return cautions;
  }
}
