package org.preceptor.inference.higata;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Cost;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.train.NetworkSize;

/**
 * The rough size of a clip encoder, for estimates.
 *
 * @param networkSize one input of which is a clip
 * @param rate of its clips
 */
record ClipEncoderSize(NetworkSize networkSize, Rate rate) {
  /** The papers' clips are four seconds long. */
  private static final Rate USUAL = new Rate(0.25);

  static final ClipEncoderSize IMPORTED = new ClipEncoderSize(new NetworkSize(Cost.NONE, 0), USUAL);

  private static final int DINO_SMALL_WIDTH = 384;
  private static final int BASE_WIDTH = 768;
  private static final int BASE_DEPTH = 12;

  static ClipEncoderSize of(Vivit.Config config) {
    return new ClipEncoderSize(
        NetworkSize.spatial(config).plus(NetworkSize.temporal(config)),
        new Rate(config.sampling().rate().perSecond() / config.frames()));
  }

  /** It reads no more than a folder's description. */
  static ClipEncoderSize of(BaseWeights.Origin origin) {
    if (origin instanceof BaseWeights.Local local) {
      Path folder = ClipEncoders.source(local.path());
      return Files.exists(folder.resolve(ModelCard.FILE))
          ? of(ClipEncoders.ownConfig(folder))
          : described(ModelJson.tree(folder.resolve("config.json")));
    }
    return ((BaseWeights.Published) origin).weights().family() == Pretrained.Family.XCLIP
        ? published("xclip", BASE_WIDTH, BASE_DEPTH)
        : published("dinov2", DINO_SMALL_WIDTH, BASE_DEPTH);
  }

  private static ClipEncoderSize described(JsonNode config) {
    JsonNode vision = config.has("vision_config") ? config.get("vision_config") : config;
    return published(
        config.path("model_type").asText(),
        vision.path("hidden_size").asInt(BASE_WIDTH),
        vision.path("num_hidden_layers").asInt(BASE_DEPTH));
  }

  /** Each family with the tokens and the pictures that it usually takes. */
  private static ClipEncoderSize published(String type, int width, int depth) {
    return new ClipEncoderSize(
        switch (type) {
          case "vivit" -> NetworkSize.transformer(16 * 14 * 14, width, depth);
          case "xclip" -> NetworkSize.transformer(7 * 7, width, depth).over(8);
          default -> NetworkSize.transformer(16 * 9, width, depth).over(4);
        },
        USUAL);
  }
}
