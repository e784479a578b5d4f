package org.preceptor.inference.nn;

import ai.djl.pytorch.jni.JniUtils;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Automatic differentiation with respect to chosen weights. All others stay frozen. */
public final class Gradients implements AutoCloseable {
  private static final ThreadLocal<Boolean> RECORDING = ThreadLocal.withInitial(() -> false);

  private final List<Tensor> weights;

  /** Tracks the weights until closed. Nothing is recorded on this thread outside {@link #of}. */
  public Gradients(Collection<Tensor> weights) {
    this.weights = List.copyOf(weights);
    this.weights.forEach(weight -> JniUtils.attachGradient(weight.array(), true));
    JniUtils.setGradMode(false);
  }

  /** Computes a loss with dropout on, adds its gradient to each weight's, and returns its value. */
  public float of(Supplier<Tensor> loss) {
    setRecording(true);
    try (Scope scope = Scope.open()) {
      Tensor value = loss.get();
      JniUtils.backward(value.array(), Tensors.full(1).array(), false, false);
      return value.item();
    } finally {
      setRecording(false);
    }
  }

  /** A weight's gradient so far, or nothing if no loss has depended on it. */
  public Optional<Tensor> at(Tensor weight) {
    return Optional.ofNullable(JniUtils.getGradient(weight.array())).map(Tensor::new);
  }

  List<Tensor> weights() {
    return weights;
  }

  static boolean recording() {
    return RECORDING.get();
  }

  private static void setRecording(boolean on) {
    RECORDING.set(on);
    JniUtils.setGradMode(on);
  }

  @Override
  public void close() {
    weights.forEach(weight -> JniUtils.attachGradient(weight.array(), false));
  }
}
