package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.Reel;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.BagOfWords;
import org.preceptor.inference.text.BertEncoder;
import org.preceptor.inference.text.TextEncoder;
import org.preceptor.inference.train.Cards;
import org.preceptor.inference.train.EncoderLesson;
import org.preceptor.inference.train.PhaseLabels;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Storage;

/** Trains a phase model: the descriptions, the frame encoder if it is tiny, then HTT-Net. */
public final class PhaseTrainer {
  private final TrainingRequest request;
  private final Storage storage;
  private final Settings settings;
  private final PhaseRecipe recipe;
  private final Random random;

  /** Refuses wrong settings before any work is done. */
  public PhaseTrainer(TrainingRequest request, Storage storage) {
    this.request = request;
    this.storage = storage;
    this.settings = new Settings(request.overrides());
    this.recipe = PhaseRecipe.read(settings, request.preset(), request.training().size());
    this.random = new Random(request.seed());
    settings.refuseUnknown();
  }

  /** Writes the weights into {@code folder}, and returns the card that describes them. */
  public ModelCard train(Path folder, Monitor monitor) {
    Split<TrainingCase> cases = Split.of(request).filter(one -> PhaseLabels.any(labels(one)));
    if (cases.training().isEmpty()) {
      throw new RefusedException(
          "No training case has a phase marked for long enough to learn from. Mark some first.");
    }
    try (Scope scope = Scope.open()) {
      Tensor descriptions = SemanticMemory.encode(request.procedure(), textEncoder());
      var knowledge = new PhaseRecogniser.Knowledge(request.procedure(), descriptions.size(1));
      try (var model = new PhaseRecogniser(Parameters.fresh(), recipe, knowledge, storage)) {
        Split<PhaseObjective.Example> examples = examples(model, cases, monitor.part(0, 0.75));
        model.network().prepare(descriptions, examples.map(e -> e.features()).training());

        var objective =
            new PhaseObjective(model.network(), recipe, request.procedure(), examples, random);
        new Stage(
                "Learning the phases",
                recipe.schedule(),
                model.networkWeights().trainable().values())
            .run(objective, monitor.part(0.75, 1));

        model.save(folder);
        Map<String, Double> metrics = new TreeMap<>();
        objective.validationAccuracy().ifPresent(accuracy -> metrics.put("accuracy", accuracy));
        return Cards.describe(request, cases, settings, needsToRun(), metrics, List.of());
      }
    }
  }

  private Split<PhaseObjective.Example> examples(
      PhaseRecogniser model, Split<TrainingCase> cases, Monitor monitor) {
    if (recipe.frames() instanceof PhaseRecipe.TaughtFrames taught) {
      Split<EncoderLesson.Material> material = cases.map(monitor.part(0, 0.2), this::material);
      EncoderLesson.teach(
          model.encoder(),
          model.encoderWeights(),
          taught.lesson(),
          material,
          request.procedure().phases().size(),
          random,
          monitor.part(0.2, 0.95));
      return material.map(
          monitor.part(0.95, 1), (one, part) -> example(model, one.reel(), one.phases(), part));
    }
    return cases.map(monitor, (one, part) -> example(model, one.footage(), labels(one), part));
  }

  private EncoderLesson.Material material(TrainingCase one, Monitor monitor) {
    Reel reel = Reel.of(one.footage(), recipe.frames().sampling(), storage.cache(), monitor);
    return new EncoderLesson.Material(reel, labels(one), new float[0]);
  }

  private PhaseObjective.Example example(
      PhaseRecogniser model, Footage footage, int[] labels, Monitor monitor) {
    return new PhaseObjective.Example(storage.features(footage, model.encoder(), monitor), labels);
  }

  private int[] labels(TrainingCase one) {
    return PhaseLabels.of(one, request.procedure(), recipe.frames().sampling());
  }

  private TextEncoder textEncoder() {
    return switch (request.preset()) {
      case QUICK -> new BertEncoder(storage.pretrained().apply(Pretrained.MINILM));
      case TINY -> new BagOfWords();
    };
  }

  private List<Pretrained> needsToRun() {
    return recipe.frames() instanceof PhaseRecipe.PretrainedFrames
        ? List.of(Pretrained.DINOV2_SMALL)
        : List.of();
  }
}
