package org.preceptor.inference.nn;

import ai.djl.pytorch.jni.JniUtils;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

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
      backward(value);
      return value.item();
    } finally {
      setRecording(false);
    }
  }

  /**
   * As {@link #of}, for a loss on rows that are too costly to record at once. Each chunk gives some
   * of the rows, and is run twice, so it must not use dropout.
   */
  public float inChunks(List<Supplier<Tensor>> chunks, UnaryOperator<Tensor> loss) {
    try (Scope scope = Scope.open()) {
      List<Tensor> parts = chunks.stream().map(Scope::tidy).toList();
      Tensor rows = Tensors.concat(0, parts);
      JniUtils.attachGradient(rows.array(), true);
      float value = of(() -> loss.apply(rows));
      Tensor atRows = at(rows).orElseThrow();
      int first = 0;
      for (int index = 0; index < chunks.size(); index++) {
        int end = first + parts.get(index).size(0);
        Tensor atChunk = atRows.slice(0, first, end);
        Supplier<Tensor> chunk = chunks.get(index);
        of(() -> chunk.get().times(atChunk).sum());
        first = end;
      }
      return value;
    }
  }

  /** The gradient of a scalar function at a point, without dropout. */
  public static Tensor slope(Tensor point, UnaryOperator<Tensor> function) {
    Tensor input = point.detach();
    try (Gradients gradients = new Gradients(List.of(input))) {
      JniUtils.setGradMode(true);
      try {
        backward(function.apply(input));
      } finally {
        JniUtils.setGradMode(false);
      }
      return gradients.at(input).orElseThrow();
    }
  }

  /** A weight's gradient so far, or nothing if no loss has depended on it. */
  public Optional<Tensor> at(Tensor weight) {
    return Optional.ofNullable(JniUtils.getGradient(weight.array())).map(Tensor::new);
  }

  /** Forgets the gradients gathered so far. */
  public void clear() {
    try (Scope scope = Scope.open()) {
      weights.forEach(weight -> at(weight).ifPresent(each -> each.overwrite(Tensors.full(0))));
    }
  }

  List<Tensor> weights() {
    return weights;
  }

  static boolean recording() {
    return RECORDING.get();
  }

  private static void backward(Tensor scalar) {
    JniUtils.backward(scalar.array(), Tensors.full(1).array(), false, false);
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
