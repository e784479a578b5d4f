package org.preceptor.inference.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Reference;
import org.preceptor.inference.weights.Safetensors;

/** Writes the tiny reference BERT as old checkpoints have it: prefixed, with gamma and beta. */
final class PretrainedBert {
  private static final String CONFIG =
      """
      {"vocab_size": 12, "hidden_size": 8, "num_hidden_layers": 2, "num_attention_heads": 2,
       "intermediate_size": 16, "max_position_embeddings": 10, "type_vocab_size": 2, "layer_norm_eps": 1e-12}
      """;
  private static final String TOKENIZER =
      """
      {"version": "1.0", "added_tokens": [], "normalizer": {"type": "Lowercase"}, "pre_tokenizer": {"type": "Whitespace"},
       "model": {"type": "WordLevel", "unk_token": "[UNK]",
                 "vocab": {"[UNK]": 0, "red": 1, "green": 2, "blue": 3, "warm": 4, "cool": 5}}}
      """;

  private PretrainedBert() {}

  static Path writeInto(Path folder) throws IOException {
    try (Reference reference = new Reference("bert")) {
      Map<String, Tensor> renamed = new LinkedHashMap<>();
      for (String name : reference.weightNames()) {
        String old =
            name.replace("LayerNorm.weight", "LayerNorm.gamma")
                .replace("LayerNorm.bias", "LayerNorm.beta");
        renamed.put("bert." + old, reference.tensor(name));
      }
      Safetensors.write(folder.resolve(Loaded.FILE), renamed);
    }
    Files.writeString(folder.resolve("config.json"), CONFIG);
    Files.writeString(folder.resolve("tokenizer.json"), TOKENIZER);
    return folder;
  }
}
