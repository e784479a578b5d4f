package org.preceptor.inference.higata;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** The Hi-GaTA adapter (section 2.3): from a video's clip features to 16 prefix tokens. */
final class Adapter implements Bridge {
  /** The pyramid's window sizes, from fine to coarse. */
  private static final List<Integer> WINDOWS = List.of(2, 4, 6, 8);

  private static final int QUERIES = 4;
  private static final int QUERY_AXIS = 1;

  /**
   * Its choices.
   *
   * @param positions whether it is told where each window lies; the paper's adapter is not, and so
   *     cannot tell early from late
   * @param gated whether each level is given a summary of the finer one
   * @param deepening whether coarser levels run more blocks, rather than every level all of them
   */
  record Config(int heads, double dropout, boolean positions, boolean gated, boolean deepening) {}

  private final int width;
  private final boolean deepening;
  private final Linear projection;
  private final Optional<Linear> place;
  private final Tensor queries;
  private final List<DualCrossAttention> blocks;
  private final Optional<Linear> gate;
  private final LayerNorm norm;

  Adapter(Parameters parameters, Config config, int clipWidth, int width) {
    this.width = width;
    this.deepening = config.deepening();
    this.projection = new Linear(parameters.at("projection"), clipWidth, width);
    this.place =
        config.positions()
            ? Optional.of(
                Linear.withoutBias(parameters.at("place"), PyramidLevel.PLACE_WIDTH, width))
            : Optional.empty();
    this.queries = parameters.weight("queries", Init.normal(0.2), WINDOWS.size(), QUERIES, width);
    this.blocks =
        IntStream.range(0, WINDOWS.size())
            .mapToObj(i -> new DualCrossAttention(parameters.at("blocks", i), width, config))
            .toList();
    this.gate =
        config.gated()
            ? Optional.of(Linear.withoutBias(parameters.at("gate"), width, width))
            : Optional.empty();
    this.norm = new LayerNorm(parameters.at("norm"), width);
  }

  @Override
  public Tensor apply(List<Tensor> videos, Tensor instruction) {
    int batch = videos.size();
    Tensor text = instruction.expand(batch, instruction.size(1), width);
    List<Tensor> levels = new ArrayList<>();
    for (int level = 0; level < WINDOWS.size(); level++) {
      PyramidLevel scale = PyramidLevel.of(videos, WINDOWS.get(level));
      Tensor visual = visualContext(scale);
      Tensor current = queries.slice(0, level, level + 1).expand(batch, QUERIES, width);
      if (level > 0) {
        current = fuse(current, levels.get(level - 1));
      }
      // Increasing depth: each coarser level runs one more block of the shared pool.
      for (DualCrossAttention block : deepening ? blocks.subList(0, level + 1) : blocks) {
        current = block.apply(current, visual, scale.padding(), text);
      }
      levels.add(current);
    }
    return norm.apply(Tensors.concat(QUERY_AXIS, levels)); // Eq. 6.
  }

  private Tensor visualContext(PyramidLevel scale) {
    Tensor projected = projection.apply(scale.pooled());
    return place.map(embed -> projected.plus(embed.apply(scale.places()))).orElse(projected);
  }

  /** Eq. 3 to 5: a gated summary of the finer level joins each query of this one. */
  private Tensor fuse(Tensor current, Tensor finer) {
    Tensor summary = finer.mean(QUERY_AXIS);
    return gate.map(open -> current.plus(open.apply(summary).sigmoid().times(summary)))
        .orElse(current);
  }
}
