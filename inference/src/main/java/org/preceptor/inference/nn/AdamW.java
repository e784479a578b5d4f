package org.preceptor.inference.nn;

import java.util.List;
import java.util.stream.Stream;

/**
 * PyTorch's AdamW with its default betas, after clipping the gradients' joint norm. DJL's optimiser
 * of that name gives other results. Biases, norms and other vectors are not decayed.
 */
public final class AdamW implements AutoCloseable {
  // The script in operators.torchscript holds the same two.
  private static final double BETA_1 = 0.9;
  private static final double BETA_2 = 0.999;

  private record Moments(Tensor weight, Tensor mean, Tensor variance) {}

  private final Gradients gradients;
  private final List<Moments> moments;
  private final double weightDecay;
  private final double maxNorm;
  private int steps;

  public AdamW(Gradients gradients, double weightDecay, double maxNorm) {
    this.gradients = gradients;
    this.weightDecay = weightDecay;
    this.maxNorm = maxNorm;
    this.moments =
        gradients.weights().stream()
            .map(weight -> new Moments(weight, zerosLike(weight), zerosLike(weight)))
            .toList();
  }

  /** The running means and variances, which a checkpoint saves and overwrites. */
  public List<Tensor> moments() {
    return moments.stream().flatMap(state -> Stream.of(state.mean(), state.variance())).toList();
  }

  /** Goes on as if it had already taken this many steps. */
  public void resumeAfter(int taken) {
    steps = taken;
  }

  /**
   * Moves the weights along the gradients gathered since the last step, and clears those.
   *
   * @return false, with nothing changed, if a gradient is not a finite number
   */
  public boolean step(double learningRate) {
    try (Scope scope = Scope.open()) {
      double norm = gradientNorm();
      if (!Double.isFinite(norm)) {
        return false;
      }
      steps++;
      Tensor scale = Operators.number(Math.min(1, maxNorm / (norm + 1e-6)));
      Tensor decay = Operators.number(1 - learningRate * weightDecay);
      Tensor noDecay = Operators.number(1);
      Tensor stepSize = Operators.number(learningRate / (1 - Math.pow(BETA_1, steps)));
      Tensor correction = Operators.number(Math.sqrt(1 - Math.pow(BETA_2, steps)));
      for (Moments state : moments) {
        Tensor weight = state.weight();
        Operators.call(
            "adamw",
            weight,
            // A weight that this step did not use has a cleared gradient, or none just after a
            // restart. Both must move it alike.
            gradients.at(weight).orElseGet(() -> Tensors.full(0, weight.shape())),
            state.mean(),
            state.variance(),
            scale,
            weight.shape().length > 1 ? decay : noDecay,
            stepSize,
            correction);
      }
      return true;
    }
  }

  private double gradientNorm() {
    return gradients.weights().stream()
        .flatMap(weight -> gradients.at(weight).stream())
        .map(gradient -> gradient.square().sum())
        .reduce(Tensors.full(0), Tensor::plus)
        .sqrt()
        .item();
  }

  private static Tensor zerosLike(Tensor weight) {
    return Tensors.full(0, weight.shape()).retain();
  }

  @Override
  public void close() {
    for (Moments state : moments) {
      state.mean().free();
      state.variance().free();
    }
  }
}
