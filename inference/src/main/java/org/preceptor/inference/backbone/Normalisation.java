package org.preceptor.inference.backbone;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** What a network expects to be done to each of red, green and blue, which run from 0 to 255. */
record Normalisation(List<Double> means, List<Double> deviations) {
  /** From -1 to 1, as for Google's ViTs. */
  static final Normalisation SIGNED =
      new Normalisation(List.of(0.5, 0.5, 0.5), List.of(0.5, 0.5, 0.5));

  static final Normalisation IMAGENET =
      new Normalisation(List.of(0.485, 0.456, 0.406), List.of(0.229, 0.224, 0.225));

  /** What the folder's {@code preprocessor_config.json} asks for, if it has one. */
  static Normalisation of(Path folder, Normalisation usual) {
    Path file = folder.resolve("preprocessor_config.json");
    if (!Files.isRegularFile(file)) {
      return usual;
    }
    EncoderConfig stated = EncoderConfig.in(file);
    boolean normalised = stated.flag("do_normalize", true);
    double scale = 255 * stated.positive("rescale_factor", 1 / 255.0);
    double offset = stated.flag("offset", false) ? 1 : 0;
    List<Double> means =
        normalised ? triple(stated, "image_mean", usual.means) : List.of(0.0, 0.0, 0.0);
    List<Double> deviations =
        normalised ? triple(stated, "image_std", usual.deviations) : List.of(1.0, 1.0, 1.0);
    return new Normalisation(
        means.stream().map(mean -> (mean + offset) / scale).toList(),
        deviations.stream().map(deviation -> deviation / scale).toList());
  }

  /** As the {@code pretrained_cfg} of a timm model gives them. */
  static Normalisation ofTimm(EncoderConfig stated) {
    return new Normalisation(
        triple(stated, "mean", IMAGENET.means), triple(stated, "std", IMAGENET.deviations));
  }

  /** Of [..., 3]. */
  Tensor normalise(Tensor pictures) {
    return pictures.minus(levels(means)).dividedBy(levels(deviations));
  }

  private static Tensor levels(List<Double> shares) {
    float[] values = {
      shares.get(0).floatValue(), shares.get(1).floatValue(), shares.get(2).floatValue()
    };
    return Tensors.of(values, 3).times(255);
  }

  private static List<Double> triple(EncoderConfig stated, String name, List<Double> usual) {
    JsonNode values = stated.json().path(name);
    if (!values.isMissingNode() && values.size() != 3) {
      throw stated.wrong(name);
    }
    return values.isMissingNode() ? usual : values.valueStream().map(JsonNode::asDouble).toList();
  }
}
