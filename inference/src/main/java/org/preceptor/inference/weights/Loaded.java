package org.preceptor.inference.weights;

import java.nio.file.Path;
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
    try (Safetensors file = Safetensors.open(folder.resolve(FILE));
        Scope scope = Scope.open()) {
      Parameters parameters = Parameters.from(file);
      try {
        return new Loaded<>(build.apply(parameters), parameters);
      } catch (RuntimeException e) {
        parameters.close();
        throw e;
      }
    }
  }

  @Override
  public void close() {
    parameters.close();
  }
}
