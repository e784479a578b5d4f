package org.preceptor.inference.httnet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.backbone.Occluded;
import org.preceptor.inference.backbone.PictureNetwork;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.backbone.Watcher;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/** A phase model as a whole: its frame encoder, HTT-Net, HTT-Net-F and the procedure they know. */
public final class PhaseRecogniser implements PhaseModel, Watcher {
  private static final String BLUEPRINT_FILE = "procedure.json";

  /**
   * What shapes a model besides its settings.
   *
   * @param procedure the descriptions as they were at training
   * @param backbone the stages of its own ConvNeXtV2, if it has one
   * @param importedWidth the columns of its imported features, or 0 if it looks at pictures
   */
  record Blueprint(
      ProcedureText procedure, int textWidth, List<ConvNeXtV2.Stage> backbone, int importedWidth) {}

  private final Blueprint blueprint;
  private final PhaseRecipe recipe;
  private final Parameters parameters;
  private final List<Parameters> owned = new ArrayList<>();
  private final FrameFeatures frames;
  private final Lore lore;
  private final Standardiser standardiser;
  private final Familiarity familiarity;
  private final Map<Hindsight, PhaseReader> readers = new EnumMap<>(Hindsight.class);

  /** Takes over {@code parameters}, and frees them when closed. */
  PhaseRecogniser(Parameters parameters, PhaseRecipe recipe, Blueprint blueprint, Storage storage) {
    this.blueprint = blueprint;
    this.recipe = recipe;
    this.parameters = parameters;
    this.owned.add(parameters);
    this.frames =
        recipe.frames() instanceof FrameRecipe.Pictures pictures
            ? new FrameFeatures.Encoded(encoder(pictures, storage), storage)
            : new FrameFeatures.Imported(recipe.frames().rate(), blueprint.importedWidth());
    this.lore = new Lore(parameters.at("lore"), blueprint.procedure(), blueprint.textWidth());
    this.standardiser = new Standardiser(parameters.at("features"), frames.width());
    this.familiarity = new Familiarity(parameters.at("familiarity"), frames.width());
    addReader(Hindsight.ALLOWED, "network");
    recipe.online().ifPresent(schedule -> addReader(Hindsight.NONE, "online"));
  }

  /** Loads the model in a folder. */
  public static PhaseModel open(Path folder, ModelCard card, Storage storage) {
    Settings settings = new Settings(card.settings());
    FrameRecipe frames = FrameRecipe.read(settings, card.preset(), card.features().isPresent(), 1);
    PhaseRecipe recipe = PhaseRecipe.read(settings, card.preset(), frames, PhaseRecipe.Extent.ANY);
    Blueprint blueprint = ModelJson.read(folder.resolve(BLUEPRINT_FILE), Blueprint.class);
    return Loaded.from(folder, weights -> new PhaseRecogniser(weights, recipe, blueprint, storage))
        .network();
  }

  @Override
  public PhaseFindings recognise(CaseInput input, Hindsight hindsight, Monitor monitor) {
    PhaseReader reader = reader(hindsight);
    try (Scope scope = Scope.open()) {
      Tensor features = frames.of(input, monitor);
      return new PhaseFindings(
          reader
              .read(features)
              .segments(
                  lore.procedure(), frames.rate(), input.durationMicros(), reader.temperature()),
          familiarity.isUnfamiliar(standardiser.apply(features))
              ? List.of(
                  "This case looks unlike those that the model learnt from, so its phases and its"
                      + " confidence may both be wrong.")
              : List.of());
    }
  }

  @Override
  public HeatMaps heatMaps(Footage footage, Monitor monitor) {
    HttNet.Parts parts = recipe.network().parts();
    boolean readsUnits =
        parts.tasCalib() && Level.usedBy(parts, lore.procedure()).contains(Level.UNITS);
    try (Scope scope = Scope.open()) {
      return new HeatMapper(reader(Hindsight.ALLOWED), encoder())
          .of(
              footage,
              frames.of(footage, monitor.part(0, 0.1)),
              readsUnits ? Level.UNITS.names(lore.procedure()) : List.of(),
              monitor.part(0.1, 1));
    }
  }

  @Override
  public Optional<VideoEncoder> videoEncoder() {
    return frames instanceof FrameFeatures.Encoded encoded
        ? Optional.of(encoded.encoder())
        : Optional.empty();
  }

  /** Takes on every weight of an earlier model of the same shape. */
  void inherit(Path parent) {
    Loaded.copyInto(parameters, parent);
  }

  void save(Path folder) {
    Safetensors.write(folder.resolve(Loaded.FILE), parameters.all());
    ModelJson.write(folder.resolve(BLUEPRINT_FILE), blueprint);
  }

  FrameFeatures frames() {
    return frames;
  }

  FrameEncoder encoder() {
    if (frames instanceof FrameFeatures.Encoded encoded) {
      return encoded.encoder();
    }
    throw new RefusedException("This model works on imported features, and never sees a picture.");
  }

  Parameters encoderWeights() {
    return parameters.at("encoder");
  }

  Lore lore() {
    return lore;
  }

  Standardiser standardiser() {
    return standardiser;
  }

  Familiarity familiarity() {
    return familiarity;
  }

  PhaseReader reader(Hindsight hindsight) {
    PhaseReader reader = readers.get(hindsight);
    if (reader == null) {
      throw new RefusedException(
          "This model was trained with online=false, so it cannot run online.");
    }
    return reader;
  }

  private void addReader(Hindsight hindsight, String name) {
    readers.put(
        hindsight, new PhaseReader(parameters.at(name), hindsight, recipe, lore, standardiser));
  }

  private FrameEncoder encoder(FrameRecipe.Pictures pictures, Storage storage) {
    if (pictures instanceof FrameRecipe.Frozen frozen) {
      Loaded<Dinov2> dino = Dinov2.load(storage.pretrained().apply(Pretrained.DINOV2_SMALL));
      owned.add(dino.parameters());
      return frozen.encoder(dino.network());
    }
    PictureNetwork own = new ConvNeXtV2(encoderWeights(), blueprint.backbone());
    return new FrameEncoder(
        pictures instanceof FrameRecipe.Taught ? new Occluded(own) : own,
        pictures.sampling(),
        () -> Digest.of(encoderWeights()));
  }

  @Override
  public void close() {
    owned.forEach(Parameters::close);
  }
}
