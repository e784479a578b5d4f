package org.preceptor.inference.nn;

import ai.djl.ndarray.NDScope;
import java.util.function.Supplier;

/**
 * Frees every tensor made on this thread while it is the innermost open scope. Open one around each
 * training step and each batch: the garbage collector does not see native memory.
 */
public final class Scope implements AutoCloseable {
  private final NDScope scope = new NDScope();

  private Scope() {}

  /** Opens a scope inside the current one. */
  public static Scope open() {
    return new Scope();
  }

  /** Frees all that {@code work} makes except its result, which must be a tensor that it made. */
  public static Tensor tidy(Supplier<Tensor> work) {
    Tensor result;
    try (Scope scope = open()) {
      result = work.get().retain();
    }
    NDScope.register(result.array());
    return result;
  }

  @Override
  public void close() {
    scope.close();
  }
}
