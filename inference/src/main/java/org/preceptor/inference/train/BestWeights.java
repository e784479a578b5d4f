package org.preceptor.inference.train;

import java.util.Collection;
import java.util.List;
import org.preceptor.inference.nn.Tensor;

/** A copy of some weights as they were when the validation error was lowest. */
final class BestWeights implements AutoCloseable {
  private final List<Tensor> weights;
  private List<Tensor> copies = List.of();
  private double lowestError = Double.POSITIVE_INFINITY;

  BestWeights(Collection<Tensor> weights) {
    this.weights = List.copyOf(weights);
  }

  /** Keeps the present weights unless earlier ones did better. */
  void offer(double error) {
    if (error <= lowestError) {
      lowestError = error;
      close();
      copies = weights.stream().map(weight -> weight.copy().retain()).toList();
    }
  }

  /** Puts the kept weights back, if there are any. */
  void restore() {
    for (int index = 0; index < copies.size(); index++) {
      weights.get(index).overwrite(copies.get(index));
    }
  }

  @Override
  public void close() {
    copies.forEach(Tensor::free);
  }
}
