package org.preceptor.inference.nn;

import java.util.List;

/** Centres and scales each feature by figures from the training cases, kept with the model. */
public final class Standardiser implements Layer {
  /** Keeps a feature that never varied in training from being blown up later. */
  private static final double LEAST_VARIANCE = 1e-4;

  private final Tensor mean;
  private final Tensor deviation;

  public Standardiser(Parameters parameters, int width) {
    this.mean = parameters.constant("mean", Init.ZEROS, 1, width);
    this.deviation = parameters.constant("deviation", Init.ONES, 1, width);
  }

  public int width() {
    return mean.size(1);
  }

  /** Takes its figures from sequences of [length, width]. */
  public void fit(List<Tensor> sequences) {
    try (Scope scope = Scope.open()) {
      Tensor rows = Tensors.concat(0, sequences);
      mean.overwrite(rows.mean(0));
      deviation.overwrite(rows.minus(mean).square().mean(0).plus(LEAST_VARIANCE).sqrt());
    }
  }

  /** For features whose spread is known, and must not follow the cases. */
  public void assume(double usualDeviation) {
    try (Scope scope = Scope.open()) {
      deviation.overwrite(Tensors.full(usualDeviation));
    }
  }

  @Override
  public Tensor apply(Tensor input) {
    return input.minus(mean).dividedBy(deviation);
  }
}
