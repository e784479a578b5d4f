package org.preceptor.inference.backbone;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.nn.FrozenLayers;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.WeightFiles;

/** Opens the frame encoders of phase models. A new family is one class and one line here. */
public final class PatchEncoders {

  private static final String CONFIG = "config.json";

  /** Builds a network from the files in its folder. */
  private interface Family {
    PatchNetwork build(
        Parameters parameters, WeightFiles file, EncoderConfig config, FrozenLayers frozen);
  }

  /** By transformers' {@code model_type}, or the first word of timm's {@code architecture}. */
  private static final Map<String, Family> FAMILIES =
      Map.of(
          "dinov2", (parameters, file, config, frozen) -> Dinov2.of(parameters, config, frozen),
          "vit_", TimmVit::new,
          "deit3_", TimmVit::new);

  private PatchEncoders() {}

  /** Opens a folder that transformers or timm wrote, to look at pictures of one size. */
  public static PatchEncoder open(Path folder, int width, int height) {
    EncoderConfig config = EncoderConfig.in(folder.resolve(CONFIG));
    Family family = family(config);
    Normalisation colours =
        config.json().has("pretrained_cfg")
            ? Normalisation.ofTimm(config.at("pretrained_cfg"))
            : Normalisation.IMAGENET;
    Parameters rounded = Parameters.fresh();
    FrozenLayers frozen = FrozenLayers.whereFaster(rounded);
    try (WeightFiles file = WeightFiles.open(folder)) {
      return PatchEncoder.of(
          Loaded.from(folder, parameters -> family.build(parameters, file, config, frozen)),
          rounded,
          colours,
          width,
          height);
    } catch (RuntimeException e) {
      rounded.close();
      throw e;
    }
  }

  /**
   * The side of the pictures that the encoder in a folder was made for, if it says. It refuses a
   * folder of an unknown family, and loads no weights.
   */
  public static OptionalInt ownSide(Path folder) {
    EncoderConfig config = EncoderConfig.in(folder.resolve(CONFIG));
    family(config);
    return Stream.of(
            "/model_args/img_size", "/model_args/img_size/0", "/pretrained_cfg/input_size/1")
        .map(config.json()::at)
        .filter(JsonNode::isInt)
        .mapToInt(JsonNode::asInt)
        .findFirst();
  }

  /** Copies all that {@link #open} needs into a model's folder. */
  public static void borrow(Path folder, Path model) {
    try {
      Path copy = Files.createDirectories(model.resolve(BaseWeights.BORROWED));
      for (String name : List.of(CONFIG, Loaded.FILE)) {
        Files.copy(folder.resolve(name), copy.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot copy " + folder + " into the model: " + e, e);
    }
  }

  private static Family family(EncoderConfig config) {
    JsonNode json = config.json();
    String type =
        json.has("architecture")
            ? json.get("architecture").asText().replaceFirst("_.*", "_")
            : json.path("model_type").asText();
    Family family = FAMILIES.get(type);
    if (family == null) {
      throw config.unusable("it is neither transformers' DINOv2 nor a ViT that timm saved");
    }
    return family;
  }
}
