package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Foundations;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Outline;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.BagOfWords;
import org.preceptor.inference.text.BertEncoder;
import org.preceptor.inference.text.TextEncoder;
import org.preceptor.inference.train.Cards;
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.PhaseLabels;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.Trainer;
import org.preceptor.inference.weights.Loaded;

/** Trains a phase model, and describes it on a card. */
public final class PhaseTrainer implements Trainer {
  private final TrainingRequest request;
  private final Storage storage;
  private final Foundations foundations;
  private final Settings settings;
  private final PhaseRecipe recipe;
  private final Split<TrainingCase> cases;

  /** Refuses wrong settings, or a request with nothing to learn from, before any work is done. */
  public PhaseTrainer(TrainingRequest request, Storage storage) {
    boolean imported = request.features().isPresent();
    this.request = request;
    this.storage = storage;
    this.foundations = Foundations.of(request.preset(), request.overrides(), imported);
    this.settings = Settings.of(request);
    FrameRecipe frames =
        FrameRecipe.read(settings, request.preset(), imported, request.training().size());
    this.cases =
        Split.of(request)
            .filter(
                one -> PhaseLabels.any(PhaseLabels.of(one, request.procedure(), frames.rate())));
    if (cases.training().isEmpty()) {
      throw new RefusedException(
          "No training case has a phase marked for long enough to learn from. Mark some first.");
    }
    this.recipe = PhaseRecipe.read(settings, request.preset(), frames, extent(cases.training()));
    foundations.text().ifPresent(origin -> settings.record(Foundations.TEXT, origin.label()));
    backbone().ifPresent(origin -> settings.record(Foundations.FRAMES, origin.label()));
    settings.refuseUnknown();
  }

  @Override
  public ModelCard train(Path folder, Course course, Monitor monitor) {
    try (Scope scope = Scope.open()) {
      Tensor descriptions = Lore.encode(request.procedure(), textEncoder());
      var blueprint =
          new PhaseRecogniser.Blueprint(
              request.procedure(), descriptions.size(1), layout(), importedWidth());
      try (var model = new PhaseRecogniser(Parameters.fresh(), recipe, blueprint, storage)) {
        backbone().ifPresent(origin -> Loaded.copyInto(model.encoderWeights(), folderOf(origin)));
        request.parent().ifPresent(parent -> model.inherit(parent.folder()));
        Map<String, Double> metrics =
            new PhaseStages(model, recipe, storage, course, cases)
                .run(descriptions, new Random(request.seed()), monitor);
        model.save(folder);
        List<Pretrained> needs =
            recipe.frames() instanceof FrameRecipe.Frozen
                ? List.of(Pretrained.DINOV2_SMALL)
                : List.of();
        return Cards.describe(request, cases, settings, needs, metrics, licenceCautions());
      }
    }
  }

  @Override
  public Outline outline() {
    Split<Integer> frames =
        cases.map(one -> recipe.frames().rate().count(one.input().durationMicros()));
    return new Outline(
        settings.declared(), new PhaseCosts(recipe, frames, importedWidth()).workload());
  }

  @Override
  public void prepare(List<Footage> videos, Monitor monitor) {
    if (recipe.frames() instanceof FrameRecipe.Frozen frozen) {
      try (Loaded<Dinov2> dino = Dinov2.load(storage.pretrained().apply(Pretrained.DINOV2_SMALL))) {
        storage.keepFeatures(videos, frozen.encoder(dino.network()), monitor);
      }
    } else if (recipe.frames() instanceof FrameRecipe.Pictures pictures) {
      storage.keepPictures(videos, pictures.sampling(), monitor);
    }
  }

  private static PhaseRecipe.Extent extent(List<TrainingCase> training) {
    long[] durations =
        training.stream().mapToLong(one -> one.input().durationMicros()).sorted().toArray();
    return new PhaseRecipe.Extent(durations.length, durations[durations.length / 2] / 1e6);
  }

  /** The pretrained backbone that becomes part of the model. */
  private Optional<Foundations.Origin> backbone() {
    return foundations.frames().filter(origin -> request.preset() == Preset.PAPER);
  }

  private List<ConvNeXtV2.Stage> layout() {
    return recipe.frames() instanceof FrameRecipe.Taught taught
        ? taught.layout()
        : backbone().map(origin -> ConvNeXtV2.layoutIn(folderOf(origin))).orElse(List.of());
  }

  private int importedWidth() {
    return request.features().isEmpty()
        ? 0
        : Inputs.table(cases.training().get(0).input()).columns().size();
  }

  private TextEncoder textEncoder() {
    return foundations
        .text()
        .<TextEncoder>map(origin -> new BertEncoder(folderOf(origin)))
        .orElseGet(BagOfWords::new);
  }

  private List<String> licenceCautions() {
    return backbone().stream()
        .map(
            origin ->
                "It contains weights from %s, whose licence applies to it too."
                    .formatted(origin.label()))
        .toList();
  }

  private Path folderOf(Foundations.Origin origin) {
    return origin.folder(storage.pretrained());
  }
}
