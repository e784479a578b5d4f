package org.preceptor.inference.backbone;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * X-CLIP's vision tower (Ni et al., 2022), giving transformers' {@code get_video_features}: CLIP on
 * each frame, with messages between a clip's frames, and then a transformer over the frames.
 */
final class XClip {
  private final Transformer shape;
  private final int frames;

  private XClip(EncoderConfig vision) {
    this.shape = Transformer.of(vision, 1e-5, "quick_gelu");
    this.frames = vision.whole("num_frames", 8);
  }

  static ClipNetwork build(Parameters parameters, EncoderConfig sizes, Path folder) {
    EncoderConfig vision = sizes.at("vision_config");
    XClip model = new XClip(vision);
    int side = vision.whole("image_size", 224);
    int width = sizes.whole("projection_dim", 512);
    return new ClipNetwork(
        ClipNetwork.spread(model.frames, side, side),
        model.frames,
        width,
        Layer.sequence(
            List.of(
                Normalisation.of(folder, Normalisation.IMAGENET)::normalise,
                model.tower(
                    parameters.at("vision_model"), side, vision.divisor("patch_size", 32, side)),
                Linear.withoutBias(parameters.at("visual_projection"), model.shape.width(), width),
                model.integration(parameters.at("mit"), vision, width))));
  }

  /** From pictures to their class tokens, [clips, frames, width]. */
  private Layer tower(Parameters parameters, int side, int patch) {
    int width = shape.width();
    int patches = (side / patch) * (side / patch);
    Parameters embeddings = parameters.at("embeddings");
    Tensor kernel =
        embeddings.weight("patch_embedding.weight", Init.FAN_IN, width, 3, patch, patch);
    return Layer.sequence(
        List.of(
            pictures -> TubeletEmbedding.embed(pictures, kernel.reshape(width, 3, 1, patch, patch)),
            new PositionEmbedding(
                embeddings.weight("class_embedding", Init.ZEROS, width),
                embeddings.weight("position_embedding.weight", Init.ZEROS, 1 + patches, width)),
            shape.norm(parameters.at("pre_layernorm")),
            Layer.repeat(shape.depth(), index -> block(parameters.at("encoder.layers", index))),
            this::classTokens,
            shape.norm(parameters.at("post_layernorm"))));
  }

  /** Each frame gets one more token, which has heard from the clip's other frames. */
  private Layer block(Parameters parameters) {
    Layer compose = new Linear(parameters.at("message_fc"), shape.width(), shape.width());
    Layer norm = shape.norm(parameters.at("message_ln"));
    Layer exchange = shape.clipAttention(parameters.at("message_attn"));
    Layer clip = shape.clipBlock(parameters);
    return tokens -> {
      Tensor messages = compose.apply(classTokens(tokens));
      Tensor heard = messages.plus(exchange.apply(norm.apply(messages)));
      return clip.apply(Tensors.concat(1, tokens, heard.reshape(-1, 1, shape.width())))
          .slice(1, 0, tokens.size(1));
    };
  }

  private Tensor classTokens(Tensor tokens) {
    return tokens.slice(1, 0, 1).reshape(-1, frames, shape.width());
  }

  private Layer integration(Parameters parameters, EncoderConfig vision, int width) {
    Transformer overFrames =
        new Transformer(
            width,
            vision.whole("mit_num_hidden_layers", 1),
            vision.divisor("mit_num_attention_heads", 8, width),
            vision.whole("mit_intermediate_size", 2048),
            shape.epsilon(),
            shape.activation());
    Tensor positions = parameters.weight("position_embedding", Init.ZEROS, 1, frames, width);
    Layer blocks =
        Layer.repeat(
            overFrames.depth(),
            index -> overFrames.clipBlock(parameters.at("encoder.layers", index)));
    return clips -> blocks.apply(clips.plus(positions)).plus(clips).mean(1).reshape(-1, width);
  }
}
