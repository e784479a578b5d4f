package org.preceptor.inference.backbone;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.weights.Loaded;

/** Opens any of the encoders of Hi-GaTA's Table 1. A new family is one class and one line here. */
public final class ClipEncoders {
  /** Under this name, a model's folder holds its clip encoder's weights. */
  public static final String WEIGHTS = "encoder";

  private static final int FASTEST_RATE = 30;

  /** Builds a published network from the sizes in its folder. */
  private interface Family {
    ClipNetwork build(Parameters parameters, EncoderConfig sizes, Path folder);
  }

  private static final SortedMap<String, Family> FAMILIES =
      new TreeMap<>(
          Map.of(
              "dinov2", PooledFrames::dinov2,
              "dinov3_vit", PooledFrames::dinov3,
              "vivit", JointVivit::build,
              "xclip", XClip::build));

  private ClipEncoders() {}

  /** Opens a folder from huggingface.co, or the encoder of one of our encoder or report models. */
  public static FrozenEncoder open(Path folder) {
    Path source = BaseWeights.clipsOf(folder);
    return Files.exists(source.resolve(ModelCard.FILE)) ? ours(source) : published(source);
  }

  private static FrozenEncoder published(Path folder) {
    EncoderConfig sizes = EncoderConfig.in(folder.resolve("config.json"));
    String type = sizes.json().path("model_type").asText();
    Family family = FAMILIES.get(type);
    if (family == null) {
      throw new RefusedException(
          "%s cannot be used as a video encoder: its model_type is \"%s\", not one of %s."
              .formatted(folder, type, String.join(", ", FAMILIES.keySet())));
    }
    return new FrozenEncoder(
        // A checkpoint with a task's head has the family's name before each weight's.
        Loaded.from(
            folder,
            name -> List.of(name, type + "." + name),
            parameters -> family.build(parameters, sizes, folder)),
        sizes.json().toString() + Normalisation.of(folder, Normalisation.IMAGENET),
        Stream.of("config.json", "preprocessor_config.json")
            .filter(name -> Files.exists(folder.resolve(name)))
            .collect(Collectors.toMap(name -> name, name -> ModelJson.tree(folder.resolve(name)))));
  }

  /** The size of the encoder that one of our models was trained with. It loads no weights. */
  public static Vivit.Config ownConfig(Path folder) {
    ModelCard card = ModelCard.read(folder);
    EncoderConfig settings = EncoderConfig.in(folder.resolve(ModelCard.FILE)).at("settings");
    if (!card.settings().containsKey("encoder.temporalDepth")) {
      throw new RefusedException("The model " + card.name() + " has no clip encoder of its own.");
    }
    if (settings.positive("clips.rate", 0) > FASTEST_RATE) {
      throw settings.wrong("clips.rate");
    }
    int width = settings.whole("encoder.width");
    return new Vivit.Config(
        new Sampling(
            settings.positive("clips.rate", 0),
            settings.whole("clips.width"),
            settings.whole("clips.height")),
        settings.whole("clips.frames"),
        width,
        settings.divisor("encoder.heads", 4, width),
        settings.whole("encoder.spatialDepth"),
        settings.whole("encoder.temporalDepth"));
  }

  private static FrozenEncoder ours(Path folder) {
    ModelCard card = ModelCard.read(folder);
    Vivit.Config config = ownConfig(folder);
    BiFunction<Parameters, Vivit.Config, VideoEncoder> network =
        card.kind() == ModelTask.ENCODER && card.preset() != Preset.TINY ? Sur40k::new : Vivit::new;
    return new FrozenEncoder(
        Loaded.from(
            folder, parameters -> ClipNetwork.of(network.apply(parameters.at(WEIGHTS), config))),
        card.kind().id() + config,
        Map.of(ModelCard.FILE, card));
  }
}
