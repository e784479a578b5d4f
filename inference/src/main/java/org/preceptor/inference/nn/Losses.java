package org.preceptor.inference.nn;

import java.util.Arrays;

/** Loss functions. Each gives a scalar, which is zero when nothing is labelled. */
public final class Losses {
  /** The label of a row that adds no loss. */
  public static final int UNLABELLED = -1;

  private Losses() {}

  /** The mean cross-entropy of [rows, classes] over the labelled rows. */
  public static Tensor crossEntropy(Tensor logits, int[] labels) {
    return crossEntropy(logits, labels, 0);
  }

  /** As {@link #crossEntropy(Tensor, int[])}, with label smoothing. */
  public static Tensor crossEntropy(Tensor logits, int[] labels, double smoothing) {
    long labelled = Arrays.stream(labels).filter(label -> label != UNLABELLED).count();
    return Operators.call(
            "summed_cross_entropy", logits, Tensors.indices(labels), Operators.number(smoothing))
        .times(1.0 / Math.max(1, labelled));
  }

  /** The weighted mean binary cross-entropy; the arrays hold a value for each logit. */
  public static Tensor binaryCrossEntropy(Tensor logits, float[] targets, float[] weights) {
    Tensor each =
        Operators.call("binary_cross_entropy", logits, Tensors.of(targets, logits.shape()));
    return weightedMean(each, weights);
  }

  /** The mean squared error over the targets that are not NaN. */
  public static Tensor squaredError(Tensor predictions, float[] targets) {
    float[] known = new float[targets.length];
    float[] weights = new float[targets.length];
    for (int i = 0; i < targets.length; i++) {
      if (!Float.isNaN(targets[i])) {
        known[i] = targets[i];
        weights[i] = 1;
      }
    }
    return weightedMean(
        predictions.minus(Tensors.of(known, predictions.shape())).square(), weights);
  }

  /** The mean of {@code values}, each counted by its weight. */
  public static Tensor weightedMean(Tensor values, float[] weights) {
    double total = 0;
    for (float weight : weights) {
      total += weight;
    }
    return values.times(Tensors.of(weights, values.shape())).sum().times(total > 0 ? 1 / total : 0);
  }
}
