package org.preceptor.inference.higata;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** What stands between a video's clip features and the language model. */
@FunctionalInterface
interface Bridge {
  /** How many tokens a video becomes. */
  int TOKENS = 16;

  /**
   * From each video's [clips, clip width] and E_inst, [1, tokens, width], to P, [batch, 16, width].
   */
  Tensor apply(List<Tensor> videos, Tensor instruction);

  /** Table 2's "w/o Hi-GaTA": the mean of each sixteenth of a video, through one linear layer. */
  static Bridge pooling(Parameters parameters, int clipWidth, int width) {
    Layer projection = new Linear(parameters.at("projection"), clipWidth, width);
    return (videos, instruction) ->
        projection.apply(
            Tensors.concat(0, videos.stream().map(Bridge::sixteenths).toList())
                .reshape(videos.size(), TOKENS, clipWidth));
  }

  /**
   * An adapter that is narrower than its language model. At the model's own width it would have
   * tens of millions of weights, to be learnt from a few cases on a laptop.
   */
  static Bridge narrowed(Parameters parameters, Bridge inner, int innerWidth, int width) {
    Layer narrow = new Linear(parameters.at("narrow"), width, innerWidth);
    Layer widen = new Linear(parameters.at("widen"), innerWidth, width);
    return (videos, instruction) -> widen.apply(inner.apply(videos, narrow.apply(instruction)));
  }

  private static Tensor sixteenths(Tensor video) {
    int clips = video.size(0);
    return Tensors.concat(
        0,
        IntStream.range(0, TOKENS)
            .mapToObj(
                part ->
                    video
                        .slice(0, part * clips / TOKENS, ((part + 1) * clips + TOKENS - 1) / TOKENS)
                        .mean(0))
            .toList());
  }
}
