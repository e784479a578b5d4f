package org.preceptor.inference.backbone;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Convolution;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.ResponseLinear;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/**
 * ConvNeXt V2 (Woo et al., 2023) with timm's names for its weights, from [batch, height, width, 3]
 * to the pooled features [batch, last width].
 */
public final class ConvNeXtV2 implements PictureNetwork {
  private static final double EPSILON = 1e-6;

  /** A run of {@code depth} blocks at one resolution. Each later stage halves it. */
  public record Stage(int depth, int width) {}

  private final int featureWidth;
  private final Layer stages;
  private final LayerNorm norm;

  public ConvNeXtV2(Parameters parameters, List<Stage> layout) {
    int width = layout.get(0).width();
    List<Layer> layers = new ArrayList<>();
    layers.add(Convolution.patches(parameters.at("stem", 0), 3, width, 4));
    layers.add(new LayerNorm(parameters.at("stem", 1), width, EPSILON));
    for (int index = 0; index < layout.size(); index++) {
      Parameters stage = parameters.at("stages", index);
      if (index > 0) {
        int wider = layout.get(index).width();
        layers.add(new LayerNorm(stage.at("downsample", 0), width, EPSILON));
        layers.add(Convolution.patches(stage.at("downsample", 1), width, wider, 2));
        width = wider;
      }
      for (int block = 0; block < layout.get(index).depth(); block++) {
        layers.add(new Block(stage.at("blocks", block), width));
      }
    }
    this.featureWidth = width;
    this.stages = Layer.sequence(layers);
    this.norm = new LayerNorm(parameters.at("head.norm"), width, EPSILON);
  }

  /** The stages of the weights in a folder from timm, whichever of its sizes they are. */
  public static List<Stage> layoutIn(Path folder) {
    try (Safetensors file = Safetensors.open(folder.resolve(Loaded.FILE))) {
      List<Stage> layout = new ArrayList<>();
      do {
        int stage = layout.size();
        int width = file.shape(marker(stage, 0))[0] / 4;
        long depth =
            IntStream.iterate(0, block -> file.has(marker(stage, block)), b -> b + 1).count();
        layout.add(new Stage(Math.toIntExact(depth), width));
      } while (file.has(marker(layout.size(), 0)));
      return layout;
    }
  }

  private static String marker(int stage, int block) {
    return "stages." + stage + ".blocks." + block + ".mlp.grn.weight";
  }

  @Override
  public int featureWidth() {
    return featureWidth;
  }

  @Override
  public Tensor apply(Tensor pictures) {
    return norm.apply(stages.apply(pictures).mean(1).mean(2).reshape(pictures.size(0), -1));
  }

  private static final class Block implements Layer {
    private final Convolution depthwise;
    private final LayerNorm norm;
    private final Linear expand;
    private final ResponseLinear contract;

    Block(Parameters parameters, int width) {
      this.depthwise = Convolution.depthwise(parameters.at("conv_dw"), width, 7);
      this.norm = new LayerNorm(parameters.at("norm"), width, EPSILON);
      this.expand = new Linear(parameters.at("mlp.fc1"), width, 4 * width);
      this.contract =
          new ResponseLinear(parameters.at("mlp.grn"), parameters.at("mlp.fc2"), 4 * width, width);
    }

    @Override
    public Tensor apply(Tensor maps) {
      Tensor hidden = expand.apply(norm.apply(depthwise.apply(maps))).gelu();
      return maps.plus(contract.apply(hidden));
    }
  }
}
