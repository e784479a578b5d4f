package org.preceptor.inference.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.inference.nn.AdamW;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Tensor;

/** The tensors that a stage changes: its weights, their best values and the optimiser's moments. */
final class StageState implements AutoCloseable {
  private static final double MAX_GRADIENT_NORM = 1;

  private final List<Tensor> weights;
  private final List<Tensor> best;
  private final Gradients gradients;
  private final AdamW optimiser;

  StageState(Stage stage) {
    this.weights = List.copyOf(stage.weights());
    this.best = weights.stream().map(weight -> weight.copy().retain()).toList();
    this.gradients = new Gradients(weights);
    this.optimiser = new AdamW(gradients, stage.schedule().weightDecay(), MAX_GRADIENT_NORM);
  }

  Gradients gradients() {
    return gradients;
  }

  AdamW optimiser() {
    return optimiser;
  }

  void keepAsBest() {
    copy(weights, best);
  }

  void restoreBest() {
    copy(best, weights);
  }

  /** What a checkpoint holds. Of a finished stage, only the weights matter. */
  Map<String, Tensor> named(StageProgress progress) {
    Map<String, Tensor> named = new LinkedHashMap<>();
    name("weight.", weights, named);
    if (!progress.finished()) {
      name("best.", best, named);
      name("moment.", optimiser.moments(), named);
    }
    return named;
  }

  private static void name(String prefix, List<Tensor> tensors, Map<String, Tensor> named) {
    for (int index = 0; index < tensors.size(); index++) {
      named.put(prefix + index, tensors.get(index));
    }
  }

  private static void copy(List<Tensor> from, List<Tensor> to) {
    for (int index = 0; index < from.size(); index++) {
      to.get(index).overwrite(from.get(index));
    }
  }

  @Override
  public void close() {
    optimiser.close();
    gradients.close();
    best.forEach(Tensor::free);
  }
}
