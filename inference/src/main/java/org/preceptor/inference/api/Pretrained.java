package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** Other people's weights that a preset builds on, as published on huggingface.co. */
public enum Pretrained {
  DINOV2_SMALL(
      "facebook/dinov2-small",
      "recognises what is in a picture",
      88_249_960,
      "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"),
  MINILM(
      "sentence-transformers/all-MiniLM-L6-v2",
      "reads the descriptions of the phases",
      90_868_376,
      "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db");

  /** The file that holds the weights. */
  public static final String WEIGHTS_FILE = "model.safetensors";

  private final String repository;
  private final String purpose;
  private final long weightsBytes;
  private final String weightsSha256;

  Pretrained(String repository, String purpose, long weightsBytes, String weightsSha256) {
    this.repository = repository;
    this.purpose = purpose;
    this.weightsBytes = weightsBytes;
    this.weightsSha256 = weightsSha256;
  }

  /** The name on huggingface.co. */
  @JsonValue
  public String repository() {
    return repository;
  }

  /** Completes the sentence "It ...", for someone deciding whether to download it. */
  public String purpose() {
    return purpose;
  }

  /** The SPDX name of its licence. */
  public String licence() {
    return "Apache-2.0";
  }

  /** The size of {@link #WEIGHTS_FILE}; the other files come to less than a megabyte. */
  public long weightsBytes() {
    return weightsBytes;
  }

  /** The checksum of {@link #WEIGHTS_FILE}. A model trained on these weights needs exactly them. */
  public String weightsSha256() {
    return weightsSha256;
  }

  /** The files that its folder must hold. */
  public List<String> files() {
    return switch (this) {
      case DINOV2_SMALL -> List.of("config.json", WEIGHTS_FILE);
      case MINILM -> List.of("config.json", "tokenizer.json", WEIGHTS_FILE);
    };
  }
}
