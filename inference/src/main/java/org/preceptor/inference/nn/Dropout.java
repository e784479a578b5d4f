package org.preceptor.inference.nn;

import ai.djl.pytorch.jni.JniUtils;

/** Zeroes a share of its input inside {@link Gradients#of}, and does nothing elsewhere. */
public record Dropout(double share) implements Layer {
  @Override
  public Tensor apply(Tensor input) {
    if (share == 0 || !Gradients.recording()) {
      return input;
    }
    return new Tensor(JniUtils.dropout(input.array(), share, true));
  }
}
