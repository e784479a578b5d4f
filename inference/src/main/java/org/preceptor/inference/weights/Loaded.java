package org.preceptor.inference.weights;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;

/**
 * A network together with the weights that it was built on. Closing it frees them.
 *
 * @param <T> the network
 */
public record Loaded<T>(T network, Parameters parameters) implements AutoCloseable {
  /** The weights' name in a model's folder, ours or one from huggingface.co. */
  public static final String FILE = Pretrained.WEIGHTS_FILE;

  /** Builds a network on the weights in a model's folder. */
  public static <T> Loaded<T> from(Path folder, Function<Parameters, T> build) {
    return from(folder, List::of, build);
  }

  /** As above, for files that may know a weight by any of several {@code spellings}. */
  public static <T> Loaded<T> from(
      Path folder, Function<String, List<String>> spellings, Function<Parameters, T> build) {
    try (WeightFiles file = WeightFiles.open(folder);
        Scope scope = Scope.open()) {
      Parameters parameters =
          Parameters.from(
              (name, shape) ->
                  file.read(
                      spellings.apply(name).stream().filter(file::has).findFirst().orElse(name),
                      shape));
      try {
        return new Loaded<>(build.apply(parameters), parameters);
      } catch (RuntimeException e) {
        parameters.close();
        throw e;
      }
    }
  }

  /** Gives weights that already exist the values in a model's folder. */
  public static void copyInto(Parameters weights, Path folder) {
    try (WeightFiles file = WeightFiles.open(folder)) {
      weights.overwriteFrom(file);
    }
  }

  @Override
  public void close() {
    parameters.close();
  }
}
