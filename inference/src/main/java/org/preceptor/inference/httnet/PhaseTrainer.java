package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.LongFunction;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.LabelsOnly;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.PatchCache;
import org.preceptor.inference.backbone.PatchEncoder;
import org.preceptor.inference.backbone.PatchEncoders;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.text.BagOfWords;
import org.preceptor.inference.text.BertEncoder;
import org.preceptor.inference.text.TextEncoder;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.ModelCards;
import org.preceptor.inference.train.NetworkSize;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.Trainer;
import org.preceptor.inference.train.TrainingLoop;
import org.preceptor.inference.weights.Loaded;

/** Trains a phase model, and describes it on a card. */
public final class PhaseTrainer implements Trainer {
  /** The time that a patch head takes to learn from a picture, beside the time to encode it. */
  private static final double HEAD_SHARE = 0.015;

  private final TrainingRequest request;
  private final Storage storage;
  private final BaseWeights baseWeights;
  private final Hyperparameters settings;
  private final PhaseRecipe recipe;
  private final TrainValidation<TrainingCase> cases;

  /** Refuses wrong settings, or a request with nothing to learn from, before any work is done. */
  public PhaseTrainer(TrainingRequest request, Storage storage) {
    boolean imported = request.features().isPresent();
    this.request = request;
    this.storage = storage;
    this.baseWeights = BaseWeights.of(request.preset(), request.overrides(), imported);
    this.settings = Hyperparameters.of(request);
    FrameRecipe any = frames(request.training());
    this.cases = TrainValidation.of(request).filter(one -> teaches(one, any));
    if (cases.training().stream().allMatch(one -> one.input() instanceof LabelsOnly)
        || (request.parent().isEmpty()
            && cases.training().stream().noneMatch(one -> hasPhases(one, any)))) {
      throw new RefusedException(
          "No training case has a phase marked for long enough to learn from. Mark some first.");
    }
    this.recipe =
        PhaseRecipe.read(
            settings, request.preset(), frames(cases.training()), extent(cases.training()));
    baseWeights.text().ifPresent(origin -> settings.record(BaseWeights.TEXT, origin.label()));
    contained().ifPresent(origin -> settings.record(BaseWeights.FRAMES, origin.label()));
    settings.refuseUnknown();
  }

  @Override
  public ModelCard train(Path folder, TrainingLoop loop, Monitor monitor) {
    try (Scope scope = Scope.open()) {
      ProcedureText procedure =
          request
              .parent()
              .map(
                  parent ->
                      request
                          .procedure()
                          .afterUnitsOf(PhaseRecogniser.procedureIn(parent.folder())))
              .orElse(request.procedure());
      Tensor descriptions = ProcedurePrior.encode(procedure, textEncoder());
      var spec =
          new PhaseRecogniser.Spec(procedure, descriptions.size(1), layout(), importedWidth());
      try (var model =
          new PhaseRecogniser(Parameters.fresh(), recipe, spec, this::encoderFolder, storage)) {
        backbone().ifPresent(origin -> Loaded.copyInto(model.encoderWeights(), folderOf(origin)));
        request.parent().ifPresent(parent -> model.inherit(parent.folder()));
        Map<String, Double> metrics =
            new PhaseStages(model, recipe, storage, loop, cases, request.parent().isPresent())
                .run(descriptions, new Random(request.seed()), monitor);
        model.save(folder);
        ownEncoder().ifPresent(origin -> PatchEncoders.borrow(folderOf(origin), folder));
        List<Pretrained> needs =
            request.preset() == Preset.QUICK
                    && baseWeights.frames().orElse(null) instanceof BaseWeights.Published download
                ? List.of(download.weights())
                : List.of();
        return ModelCards.describe(request, cases, settings, needs, metrics, licenceCautions());
      }
    }
  }

  @Override
  public RunOutline outline() {
    return new RunOutline(
        settings.declared(),
        baseWeights.frames().map(this::workload).orElse(RunOutline.Workload.DECODING));
  }

  private RunOutline.Workload workload(BaseWeights.Origin origin) {
    if (recipe.frames() instanceof FrameRecipe.Patchwise patchwise) {
      NetworkSize encoder = NetworkSize.of(origin, patchwise.sampling().pixels());
      double steps = (double) patchwise.schedule().steps() * patchwise.batch();
      return new RunOutline.Workload(
          encoder.flops(pictures(patchwise::trainingRate)),
          encoder.flops(steps * HEAD_SHARE),
          1,
          encoder.bytesToRun());
    }
    Sampling sampling = ((FrameRecipe.Pictures) recipe.frames()).sampling();
    NetworkSize encoder = NetworkSize.of(origin, sampling.pixels());
    double pictures = pictures(duration -> sampling.rate());
    if (recipe.frames() instanceof FrameRecipe.Joint joint) {
      // Each chunk goes forward once for the loss, and again for its gradients.
      double passes =
          (1.0 + NetworkSize.PASSES_TO_TRAIN)
              * recipe.schedule().steps()
              * Math.min(recipe.clipLength(), pictures / cases.all().size());
      return new RunOutline.Workload(
          0, encoder.flops(passes + pictures), 1, encoder.bytesToTrain(joint.chunk()));
    }
    return new RunOutline.Workload(encoder.flops(pictures), 0, 1, encoder.bytesToRun());
  }

  @Override
  public void prepare(List<Footage> videos, Monitor monitor) {
    if (recipe.frames() instanceof FrameRecipe.Patchwise patchwise) {
      Sampling size = patchwise.sampling();
      try (PatchEncoder encoder =
          PatchEncoders.open(encoderFolder(), size.width(), size.height())) {
        PatchCache cache = new PatchCache(storage.cache(), encoder);
        for (int index = 0; index < videos.size(); index++) {
          Footage video = videos.get(index);
          cache.keep(
              video,
              patchwise.trainingRate(video.durationMicros()),
              monitor.share(index, videos.size()));
        }
      }
    } else if (recipe.frames() instanceof FrameRecipe.Frozen frozen) {
      try (Loaded<Dinov2> dino = Dinov2.load(storage.pretrained().apply(Pretrained.DINOV2_SMALL))) {
        storage.keepFeatures(videos, frozen.encoder(dino.network()), monitor);
      }
    } else if (recipe.frames() instanceof FrameRecipe.Pictures pictures) {
      storage.keepPictures(videos, pictures.sampling(), monitor);
    }
  }

  private FrameRecipe frames(List<TrainingCase> training) {
    OptionalInt ownSide =
        ownEncoder().stream()
            .flatMapToInt(origin -> PatchEncoders.ownSide(folderOf(origin)).stream())
            .findFirst();
    return FrameRecipe.read(
        settings, request.preset(), request.features().isPresent(), ownSide, extent(training));
  }

  private PhaseRecipe.Extent extent(List<TrainingCase> training) {
    return training.isEmpty()
        ? PhaseRecipe.Extent.ANY
        : PhaseRecipe.Extent.of(training, request.parent().isPresent());
  }

  /** Only a model that sees can learn from units alone, or from labels with no video. */
  private boolean teaches(TrainingCase one, FrameRecipe frames) {
    boolean sees = frames instanceof FrameRecipe.Patchwise;
    return one.input() instanceof LabelsOnly
        ? sees && hasPhases(one, frames)
        : hasPhases(one, frames) || (sees && !one.units().isEmpty());
  }

  private boolean hasPhases(TrainingCase one, FrameRecipe frames) {
    return FrameLabels.any(FrameLabels.of(one, request.procedure(), frames.stepRate()));
  }

  private double pictures(LongFunction<Rate> rateOfACase) {
    return cases.all().stream()
        .map(TrainingCase::input)
        .filter(Footage.class::isInstance)
        .mapToLong(CaseInput::durationMicros)
        .mapToDouble(duration -> rateOfACase.apply(duration).count(duration))
        .sum();
  }

  private Path encoderFolder() {
    return folderOf(baseWeights.frames().orElseThrow());
  }

  /** A frozen encoder of the user's own, of which the model keeps a copy. */
  private Optional<BaseWeights.Origin> ownEncoder() {
    return baseWeights
        .frames()
        .filter(origin -> request.preset() == Preset.QUICK && origin instanceof BaseWeights.Local);
  }

  /** Other people's weights that the model's folder holds. */
  private Optional<BaseWeights.Origin> contained() {
    return backbone().or(this::ownEncoder);
  }

  /** The pretrained backbone that becomes part of the model. */
  private Optional<BaseWeights.Origin> backbone() {
    return baseWeights.frames().filter(origin -> request.preset() == Preset.PAPER);
  }

  private List<ConvNeXtV2.Stage> layout() {
    return recipe.frames() instanceof FrameRecipe.FromScratch taught
        ? taught.layout()
        : backbone().map(origin -> ConvNeXtV2.layoutIn(folderOf(origin))).orElse(List.of());
  }

  private int importedWidth() {
    return request.features().isEmpty()
        ? 0
        : Inputs.table(cases.training().get(0).input()).columns().size();
  }

  private TextEncoder textEncoder() {
    return baseWeights
        .text()
        .<TextEncoder>map(origin -> new BertEncoder(folderOf(origin)))
        .orElseGet(BagOfWords::new);
  }

  private List<String> licenceCautions() {
    return contained().stream()
        .map(
            origin ->
                "It contains weights from %s, whose licence applies to it too."
                    .formatted(origin.label()))
        .toList();
  }

  private Path folderOf(BaseWeights.Origin origin) {
    return origin.folder(storage.pretrained());
  }
}
