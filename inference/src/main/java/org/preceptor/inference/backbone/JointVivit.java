package org.preceptor.inference.backbone;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;

/** Google's ViViT (Arnab et al., 2021, model 1): one transformer over all of a clip's tubelets. */
final class JointVivit {
  private JointVivit() {}

  static ClipNetwork build(Parameters parameters, EncoderConfig sizes, Path folder) {
    Transformer shape = Transformer.of(sizes, 1e-6, "gelu_fast");
    int frames = sizes.whole("num_frames", 32);
    int side = sizes.whole("image_size", 224);
    int depth = sizes.json().at("/tubelet_size/0").asInt(2);
    int patch = sizes.json().at("/tubelet_size/1").asInt(16);
    if (depth < 1 || patch < 1 || frames % depth != 0 || side % patch != 0) {
      throw sizes.wrong("tubelet_size");
    }
    int length = frames / depth * (side / patch) * (side / patch);
    Parameters embeddings = parameters.at("embeddings");
    return new ClipNetwork(
        ClipNetwork.spread(frames, side, side),
        frames,
        shape.width(),
        Layer.sequence(
            List.of(
                Normalisation.of(folder, Normalisation.SIGNED)::normalise,
                new TubeletEmbedding(
                    embeddings.at("patch_embeddings.projection"), shape.width(), depth, patch),
                tubelets -> tubelets.reshape(-1, length, shape.width()),
                new PositionEmbedding(embeddings, length, shape.width()),
                shape.vit(parameters))));
  }
}
