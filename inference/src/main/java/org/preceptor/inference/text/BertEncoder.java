package org.preceptor.inference.text;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Loaded;

/**
 * Encodes each text as the mean of a pretrained BERT's token states, from a folder of
 * huggingface.co. The model is in memory only while it works, since descriptions are encoded once.
 */
public final class BertEncoder implements TextEncoder {

  private final Path folder;

  public BertEncoder(Path folder) {
    this.folder = folder;
  }

  @Override
  public Tensor encode(List<String> texts) {
    return withStates(
        OptionalInt.empty(),
        states ->
            Tensors.concat(
                    0,
                    texts.stream()
                        .map(text -> Scope.tidy(() -> states.apply(text).mean(0)))
                        .toList())
                .normalised());
  }

  /** Lends {@code work} a way to get a text's states after a layer, as [tokens, width]. */
  <T> T withStates(OptionalInt layer, Function<Function<String, Tensor>, T> work) {
    Bert.Config whole = ModelJson.read(folder.resolve("config.json"), Bert.Config.class);
    int depth = layer.orElse(whole.depth());
    if (depth < 1 || depth > whole.depth()) {
      throw new RefusedException(
          "%s has layers 1 to %d, and no layer %d.".formatted(folder, whole.depth(), depth));
    }
    Bert.Config config = whole.upTo(depth);
    try (HuggingFaceTokenizer tokenizer =
            TokenizerFile.open(folder, OptionalInt.of(config.maxLength()));
        Loaded<Bert> bert =
            Loaded.from(
                folder, BertEncoder::spellings, parameters -> new Bert(parameters, config))) {
      return work.apply(
          text -> {
            int[] tokens =
                Arrays.stream(tokenizer.encode(text).getIds()).mapToInt(Math::toIntExact).toArray();
            return bert.network().apply(tokens).reshape(tokens.length, config.width());
          });
    }
  }

  /**
   * Checkpoints with a task's head prefix the names, and old ones call a norm's weights otherwise.
   */
  private static List<String> spellings(String name) {
    String old =
        name.replace("LayerNorm.weight", "LayerNorm.gamma")
            .replace("LayerNorm.bias", "LayerNorm.beta");
    return List.of(name, old, "bert." + name, "bert." + old);
  }
}
