package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.backbone.PatchEncoder;
import org.preceptor.inference.backbone.PatchEncoders;
import org.preceptor.inference.backbone.PictureNetwork;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.backbone.VideoModel;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;
import org.preceptor.inference.weights.WeightFiles;

/** A phase model as a whole: its frame encoder, HTT-Net, HTT-Net-F and the procedure they know. */
public final class PhaseRecogniser implements PhaseModel, VideoModel {
  static final String BLUEPRINT_FILE = "procedure.json";

  /**
   * The {@link NoveltyDetector#strangeness} above which a video is not of the model's procedure.
   */
  private static final double FOREIGN = 1.3;

  /**
   * What shapes a model besides its settings.
   *
   * @param procedure the descriptions as they were at training
   * @param backbone the stages of its own ConvNeXtV2, if it has one
   * @param importedWidth the columns of its imported features, or 0 if it looks at pictures
   */
  record Spec(
      ProcedureText procedure, int textWidth, List<ConvNeXtV2.Stage> backbone, int importedWidth) {}

  private final Spec spec;
  private final PhaseRecipe recipe;
  private final Parameters parameters;
  private final List<Runnable> releases = new ArrayList<>();
  private final FrameFeatures frames;
  private final ProcedurePrior prior;
  private final Standardiser standardiser;
  private final NoveltyDetector familiarity;
  private final Map<Causality, PhasePredictor> readers = new EnumMap<>(Causality.class);

  /**
   * Takes over {@code parameters}, and frees them when closed.
   *
   * @param frozen the folder of its frozen encoder, which is asked for only if it has one
   */
  PhaseRecogniser(
      Parameters parameters,
      PhaseRecipe recipe,
      Spec spec,
      Supplier<Path> frozen,
      Storage storage) {
    this.spec = spec;
    this.recipe = recipe;
    this.parameters = parameters;
    this.releases.add(parameters::close);
    this.frames = frames(frozen, storage);
    this.prior = new ProcedurePrior(parameters.at("lore"), spec.procedure(), spec.textWidth());
    this.standardiser = new Standardiser(parameters.at("features"), frames.width());
    this.familiarity = new NoveltyDetector(parameters.at("familiarity"), frames.lookWidth());
    addReader(Causality.ALLOWED, "network");
    recipe.online().ifPresent(schedule -> addReader(Causality.NONE, "online"));
  }

  /** Loads the model in a folder. */
  public static PhaseRecogniser open(Path folder, ModelCard card, Storage storage) {
    Hyperparameters settings = new Hyperparameters(card.settings());
    Path borrowed = folder.resolve(BaseWeights.BORROWED);
    boolean ownEncoder = card.preset() == Preset.QUICK && card.needs().isEmpty();
    Supplier<Path> frozen =
        () -> ownEncoder ? borrowed : storage.pretrained().apply(Pretrained.DINOV2_SMALL);
    FrameRecipe frames =
        FrameRecipe.read(
            settings,
            card.preset(),
            card.features().isPresent(),
            ownEncoder ? OptionalInt.of(1) : OptionalInt.empty(),
            PhaseRecipe.Extent.ANY);
    PhaseRecipe recipe = PhaseRecipe.read(settings, card.preset(), frames, PhaseRecipe.Extent.ANY);
    Spec spec = ModelJson.read(folder.resolve(BLUEPRINT_FILE), Spec.class);
    return Loaded.from(
            folder, weights -> new PhaseRecogniser(weights, recipe, spec, frozen, storage))
        .network();
  }

  @Override
  public PhaseFindings recognise(
      CaseInput input,
      Causality causality,
      Consumer<List<PredictedSegment>> soFar,
      Monitor monitor) {
    PhasePredictor reader = reader(causality);
    try (Scope scope = Scope.open()) {
      Observation seen =
          frames.observe(
              input, causality, part -> soFar.accept(beginning(input, part, reader)), monitor);
      if (frames instanceof PatchFeatures patches && causality == Causality.ALLOWED) {
        // A report model that borrowed this one then needs no pass of its own.
        patches.evidence(Inputs.footage(input), seen.reading()::orElseThrow);
      }
      Tensor looks = looks(seen);
      double strangeness = familiarity.strangeness(looks);
      if (seen.reading().isPresent() && strangeness > FOREIGN) {
        return new PhaseFindings(
            List.of(),
            List.of(
                "This video is nothing like the operations that the model learnt from, so it gives"
                    + " no timeline."));
      }
      Timeline timeline = reader.read(seen);
      ProcedureText procedure = prior.procedure();
      long duration = input.durationMicros();
      return new PhaseFindings(
          timeline.segments(procedure, seen.units(), frames.rate(), duration, reader.temperature()),
          warnings(input, strangeness),
          frames instanceof PatchFeatures patches
                  && causality == Causality.ALLOWED
                  && !seen.units().isEmpty()
              ? seen.reading().map(reading -> patches.sightings(reading))
              : Optional.empty(),
          causality == Causality.ALLOWED
              ? Optional.of(
                  EvidenceRecorder.of(
                      timeline, looks, reader.path(), procedure, frames.rate(), duration))
              : Optional.empty());
    }
  }

  /** None where the finished timeline would come with a warning, as this one comes with none. */
  private List<PredictedSegment> beginning(
      CaseInput input, Observation seen, PhasePredictor reader) {
    if (!warnings(input, familiarity.strangeness(looks(seen))).isEmpty()) {
      return List.of();
    }
    long end = frames.rate().startMicros(seen.looks().size(0));
    return reader
        .read(seen)
        .segments(prior.procedure(), seen.units(), frames.rate(), end, reader.temperature());
  }

  private List<String> warnings(CaseInput input, double strangeness) {
    if (strangeness > 1) {
      return List.of(
          "This case looks unlike those that the model learnt from, so its phases may be wrong, and"
              + " it gives no confidence.");
    }
    return frames instanceof PatchFeatures patches && !patches.isOperation(input)
        ? List.of(
            "The model was checked on whole operations. A short clip's phase is less sure, and has"
                + " no confidence.")
        : List.of();
  }

  @Override
  public HeatMaps heatMaps(Footage footage, Monitor monitor) {
    if (!(frames instanceof PatchFeatures patches)) {
      throw new RefusedException("This model does not look at patches, so it has no heat map.");
    }
    try (Scope scope = Scope.open()) {
      HeatPainter painter = new HeatPainter(patches.grid(), patches.taught());
      Observation seen =
          patches.observe(footage, Causality.ALLOWED, painter::add, part -> {}, monitor);
      return painter.maps(
          frames.rate(),
          prior.procedure(),
          reader(Causality.ALLOWED).read(seen).labels(),
          seen.reading().orElseThrow().owners());
    }
  }

  @Override
  public Optional<VideoEncoder> videoEncoder() {
    return frames instanceof FrameFeatures.Encoded encoded
        ? Optional.of(encoded.encoder())
        : Optional.empty();
  }

  /** The descriptions that the model in a folder was trained with. */
  static ProcedureText procedureIn(Path folder) {
    return ModelJson.read(folder.resolve(BLUEPRINT_FILE), Spec.class).procedure();
  }

  /** Takes on every weight of an earlier model, whose units must be the first of this one's. */
  void inherit(Path parent) {
    int known = procedureIn(parent).units().size();
    if (spec.procedure().units().size() <= known) {
      Loaded.copyInto(parameters, parent);
      return;
    }
    try (WeightFiles file = WeightFiles.open(parent)) {
      parameters.overwriteFrom(
          (name, shape) -> widened(file.read(name, file.shape(name)), shape, known));
    }
  }

  /**
   * With zeros for the new units, after the known ones, so that it starts by answering as its
   * parent does.
   */
  private static Tensor widened(Tensor stored, int[] shape, int known) {
    int axis = Arrays.mismatch(stored.shape(), shape);
    if (axis < 0) {
      return stored;
    }
    int[] gap = shape.clone();
    gap[axis] -= stored.size(axis);
    return Tensors.concat(
        axis,
        stored.slice(axis, 0, known),
        Tensors.full(0, gap),
        stored.slice(axis, known, stored.size(axis)));
  }

  void save(Path folder) {
    Safetensors.write(folder.resolve(Loaded.FILE), parameters.all());
    ModelJson.write(folder.resolve(BLUEPRINT_FILE), spec);
  }

  FrameFeatures frames() {
    return frames;
  }

  /** Only of a model that pools its pictures. */
  FrameEncoder encoder() {
    return ((FrameFeatures.Encoded) frames).encoder();
  }

  /** A case's looks as {@link NoveltyDetector} takes them. Patches are standardised already. */
  Tensor looks(Observation seen) {
    return seen.reading().isPresent() ? seen.looks() : standardiser.apply(seen.looks());
  }

  Parameters encoderWeights() {
    return parameters.at("encoder");
  }

  ProcedurePrior prior() {
    return prior;
  }

  Standardiser standardiser() {
    return standardiser;
  }

  NoveltyDetector familiarity() {
    return familiarity;
  }

  PhasePredictor reader(Causality causality) {
    PhasePredictor reader = readers.get(causality);
    if (reader == null) {
      throw new RefusedException(
          "This model was trained with online=false, so it cannot run online.");
    }
    return reader;
  }

  private void addReader(Causality causality, String name) {
    readers.put(
        causality,
        new PhasePredictor(parameters.at(name), causality, recipe, prior, frames, standardiser));
  }

  private FrameFeatures frames(Supplier<Path> frozen, Storage storage) {
    if (recipe.frames() instanceof FrameRecipe.Patchwise patchwise) {
      Sampling size = patchwise.sampling();
      PatchEncoder encoder = PatchEncoders.open(frozen.get(), size.width(), size.height());
      releases.add(encoder::close);
      return new PatchFeatures(
          parameters.at("head"), patchwise, spec.procedure(), encoder, storage.cache());
    }
    if (recipe.frames() instanceof FrameRecipe.Frozen pooled) {
      Loaded<Dinov2> dino = Dinov2.load(frozen.get());
      releases.add(dino::close);
      return new FrameFeatures.Encoded(pooled.encoder(dino.network()), storage);
    }
    if (recipe.frames() instanceof FrameRecipe.Pictures pictures) {
      PictureNetwork own = new ConvNeXtV2(encoderWeights(), spec.backbone());
      return new FrameFeatures.Encoded(
          new FrameEncoder(own, pictures.sampling(), () -> Digest.of(encoderWeights())), storage);
    }
    return new FrameFeatures.Imported(
        recipe.frames().rate(), spec.importedWidth(), spec.procedure());
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
  }
}
