package org.preceptor.inference.weights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** A fixture from {@code make_fixtures.py}: weights and inputs, with what PyTorch made of them. */
public final class Reference implements AutoCloseable {
  private static final double TOLERANCE = 1e-4;

  private final Scope scope = Scope.open();
  private final Path folder;
  private final Safetensors file;
  private final Parameters parameters;

  public Reference(String name) {
    this.folder = folderOf(name);
    this.file = Safetensors.open(folder.resolve(Loaded.FILE));
    this.parameters = Parameters.from(file);
  }

  public static Path folderOf(String name) {
    try {
      return Path.of(Reference.class.getResource("/reference/" + name).toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  public Path folder() {
    return folder;
  }

  public Parameters parameters() {
    return parameters;
  }

  /** The names of the weights that have a recorded gradient. */
  public List<String> weightNames() throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(Loaded.FILE)));
    int headerBytes = bytes.order(ByteOrder.LITTLE_ENDIAN).getInt();
    return new ObjectMapper()
        .readTree(bytes.array(), Long.BYTES, headerBytes)
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(name -> file.has("gradient." + name))
        .toList();
  }

  public Tensor tensor(String name) {
    return file.read(name);
  }

  /**
   * Compares the output and every weight's gradient, collecting garbage before the backward pass.
   */
  public void assertMatches(Supplier<Tensor> forward) {
    try (Gradients gradients = new Gradients(parameters.trainable().values())) {
      gradients.of(
          () -> {
            Tensor output = forward.get();
            assertClose("output", output);
            Tensor loss = output.times(tensor("probe")).sum();
            collectGarbage();
            return loss;
          });
      parameters
          .trainable()
          .forEach(
              (name, weight) ->
                  assertClose("gradient." + name, gradients.at(weight).orElseThrow()));
    }
  }

  /** Within 1e-4, relative to the largest expected value if that is above one. */
  public void assertClose(String name, Tensor actual) {
    float[] expected = tensor(name).toFloats();
    double largest =
        IntStream.range(0, expected.length)
            .mapToDouble(i -> Math.abs(expected[i]))
            .max()
            .orElseThrow();
    assertThat(actual.shape()).as(name).isEqualTo(file.shape(name));
    assertThat(actual.toFloats())
        .as(name)
        .containsExactly(expected, within((float) (TOLERANCE * Math.max(1, largest))));
  }

  /** Frees Java's unreachable buffers and writes over their memory, so that stale reads show. */
  public static void collectGarbage() {
    for (int round = 0; round < 2; round++) {
      System.gc();
      for (int i = 0; i < 2000; i++) {
        ByteBuffer buffer = ByteBuffer.allocateDirect(4 << (i % 8));
        while (buffer.hasRemaining()) {
          buffer.putFloat(Float.NaN);
        }
      }
    }
  }

  /** Fails unless the loss gives each of the weights a gradient that is finite and not all zero. */
  public static void assertAllLearn(Map<String, Tensor> weights, Supplier<Tensor> loss) {
    assertThat(weights).isNotEmpty();
    try (Scope scope = Scope.open();
        Gradients gradients = new Gradients(weights.values())) {
      // LoRA and response normalisation start at zero, which holds back their neighbours for a
      // step.
      weights.values().forEach(w -> w.overwrite(w.plus(Tensors.normal(0.05, w.shape()))));
      gradients.of(loss);
      weights.forEach(
          (name, weight) ->
              assertThat(
                      gradients.at(weight).map(gradient -> gradient.abs().sum().item()).orElse(0f))
                  .as(name)
                  .isPositive()
                  .isFinite());
    }
  }

  @Override
  public void close() {
    parameters.close();
    file.close();
    scope.close();
  }
}
