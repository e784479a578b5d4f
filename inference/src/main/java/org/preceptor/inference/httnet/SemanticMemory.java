package org.preceptor.inference.httnet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** The levels of the semantic memory that a network uses, each projected into its width. */
final class SemanticMemory {
  private final ProcedurePrior prior;
  private final Map<Level, Layer> projections = new EnumMap<>(Level.class);

  SemanticMemory(Parameters parameters, ProcedurePrior prior, List<Level> levels, int width) {
    this.prior = prior;
    for (Level level : levels) {
      Parameters own = parameters.at(level.id());
      projections.put(
          level,
          Layer.sequence(
              List.of(
                  new Linear(own.at("projection"), prior.embeddings(level).size(1), width),
                  new LayerNorm(own.at("norm"), width))));
    }
  }

  /** Each level, as [descriptions, d]. */
  Map<Level, Tensor> recall() {
    Map<Level, Tensor> recalled = new EnumMap<>(Level.class);
    projections.forEach(
        (level, projection) -> recalled.put(level, projection.apply(prior.embeddings(level))));
    return recalled;
  }
}
