package org.preceptor.inference.text;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** A pretrained model's tokenizer, for a model that is not spoken to through a chat template. */
public final class PlainTokenizer implements AutoCloseable {
  private final HuggingFaceTokenizer tokenizer;

  public PlainTokenizer(Path folder) {
    this.tokenizer = TokenizerFile.open(folder, OptionalInt.empty());
  }

  /** Adds no control tokens, but gives any that the text spells out. */
  public List<Integer> encode(String text) {
    return Arrays.stream(tokenizer.encode(text, false, false).getIds())
        .mapToObj(Math::toIntExact)
        .toList();
  }

  /** The text of these tokens, without control tokens. */
  public String decode(List<Integer> tokens) {
    return tokenizer.decode(tokens.stream().mapToLong(Integer::longValue).toArray(), true);
  }

  @Override
  public void close() {
    tokenizer.close();
  }
}
