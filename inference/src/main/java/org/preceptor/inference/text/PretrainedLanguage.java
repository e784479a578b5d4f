package org.preceptor.inference.text;

import java.nio.file.Path;
import java.util.function.Function;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.nn.CompactLayers;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.WeightFiles;

/** A language model from a folder of huggingface.co. Closing it frees its native memory. */
public final class PretrainedLanguage implements AutoCloseable {
  private final PublishedTokenizer tokenizer;
  private final Loaded<Decoder> decoder;

  private PretrainedLanguage(PublishedTokenizer tokenizer, Loaded<Decoder> decoder) {
    this.tokenizer = tokenizer;
    this.decoder = decoder;
  }

  /** Reads only its description, and refuses it if it cannot be used. */
  public static Architecture describe(Path folder) {
    return ConfigFile.in(folder).architecture();
  }

  /** The same, and refuses it too if it would not fit. */
  private static Architecture inspect(Path folder, MemoryBudget budget, MemoryBudget.Use use) {
    Architecture architecture = describe(folder);
    budget.require(String.valueOf(folder.getFileName()), architecture.parameters(), use);
    return architecture;
  }

  /** Loads it, unless it would not fit. */
  public static PretrainedLanguage open(Path folder, MemoryBudget budget, MemoryBudget.Use use) {
    Architecture architecture = inspect(folder, budget, use);
    return load(folder, weights -> Decoder.of(weights, architecture));
  }

  /** Loads it only to write, with a trained LoRA and its weights rounded. */
  public static PretrainedLanguage compact(Path folder, MemoryBudget budget, Lora lora) {
    Architecture architecture = inspect(folder, budget, CompactLayers.drafting());
    return load(folder, weights -> Decoder.compact(weights, architecture, lora));
  }

  private static PretrainedLanguage load(Path folder, Function<Parameters, Decoder> build) {
    PublishedTokenizer tokenizer = new PublishedTokenizer(folder);
    try {
      return new PretrainedLanguage(tokenizer, Loaded.from(folder, build));
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
  }

  public Tokenizer tokenizer() {
    return tokenizer;
  }

  public Decoder decoder() {
    return decoder.network();
  }

  /**
   * Tells a model from any other, even one of the same size, before it is loaded: eight values of
   * its embeddings.
   */
  public static Tensor fingerprint(Path folder) {
    Architecture architecture = ConfigFile.in(folder).architecture();
    try (WeightFiles files = WeightFiles.open(folder)) {
      int[] shape = {architecture.vocabulary(), architecture.width()};
      return Scope.tidy(
          () -> files.readRows(Decoder.EMBEDDINGS, shape, 4).slice(1, 0, 2).reshape(-1).copy());
    }
  }

  @Override
  public void close() {
    decoder.close();
    tokenizer.close();
  }
}
