package org.preceptor.inference.text;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Offline;

/** Opens the {@code tokenizer.json} of a pretrained model. */
final class TokenizerFile {
  private static final long MAX_BYTES = 64L << 20;

  static {
    Offline.enforce();
    // With a GPU present, DJL would look for a CUDA build of the tokenizer, which is not shipped.
    System.setProperty("RUST_FLAVOR", "cpu");
  }

  private TokenizerFile() {}

  /** A tokenizer that never pads, and cuts texts short only if it is given a length. */
  static HuggingFaceTokenizer open(Path folder, OptionalInt maxLength) {
    Path file = ModelJson.requireOrdinary(folder.resolve("tokenizer.json"));
    if (file.toFile().length() > MAX_BYTES) {
      throw new RefusedException(file + " is over the limit of 64 MB for a tokenizer.");
    }
    try {
      HuggingFaceTokenizer.Builder builder =
          HuggingFaceTokenizer.builder()
              .optTokenizerPath(file)
              .optPadding(false)
              .optTruncation(maxLength.isPresent());
      maxLength.ifPresent(builder::optMaxLength);
      return builder.build();
    } catch (IOException | RuntimeException e) {
      throw new RefusedException(file + " cannot be read as a tokenizer: " + e.getMessage(), e);
    }
  }
}
