package org.preceptor.inference.nn;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A step from one tensor to another. */
@FunctionalInterface
public interface Layer {
  Tensor apply(Tensor input);

  /** The layers one after another. What each makes on the way is freed as soon as it is done. */
  static Layer sequence(List<? extends Layer> layers) {
    List<Layer> steps = List.copyOf(layers);
    return input -> {
      Tensor output = input;
      for (Layer step : steps) {
        Tensor previous = output;
        output = Scope.tidy(() -> step.apply(previous));
      }
      return output;
    };
  }

  /** A sequence of {@code count} layers, each built from its index. */
  static Layer repeat(int count, IntFunction<Layer> layer) {
    return sequence(IntStream.range(0, count).mapToObj(layer).toList());
  }
}
