package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Other people's weights that a preset can build on, as published on huggingface.co. */
public enum Pretrained {
  DINOV2_SMALL(
      "facebook/dinov2-small",
      Family.DINOV2,
      88_249_960,
      "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"),
  MINILM(
      "sentence-transformers/all-MiniLM-L6-v2",
      Family.BERT,
      90_868_376,
      "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
  BERT_BASE(
      "google-bert/bert-base-uncased",
      Family.BERT,
      440_449_768,
      "68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3"),
  /** PubMedBERT tuned for embeddings. The original is published only as a pickle. */
  PUBMEDBERT("NeuML/pubmedbert-base-embeddings", Family.BERT, 438),
  CONVNEXTV2_ATTO("timm/convnextv2_atto.fcmae_ft_in1k", Family.CONVNEXTV2, 15),
  CONVNEXTV2_FEMTO("timm/convnextv2_femto.fcmae_ft_in1k", Family.CONVNEXTV2, 21),
  CONVNEXTV2_PICO("timm/convnextv2_pico.fcmae_ft_in1k", Family.CONVNEXTV2, 36),
  CONVNEXTV2_NANO("timm/convnextv2_nano.fcmae_ft_in22k_in1k", Family.CONVNEXTV2, 62),
  CONVNEXTV2_TINY("timm/convnextv2_tiny.fcmae_ft_in22k_in1k", Family.CONVNEXTV2, 115),
  CONVNEXTV2_BASE("timm/convnextv2_base.fcmae_ft_in22k_in1k", Family.CONVNEXTV2, 355),
  CONVNEXTV2_LARGE("timm/convnextv2_large.fcmae_ft_in22k_in1k", Family.CONVNEXTV2, 792),
  CONVNEXTV2_HUGE("timm/convnextv2_huge.fcmae_ft_in22k_in1k_384", Family.CONVNEXTV2, 2641);

  /** The file that holds the weights. */
  public static final String WEIGHTS_FILE = "model.safetensors";

  /** The architectures that can be loaded. */
  public enum Family {
    DINOV2,
    CONVNEXTV2,
    BERT
  }

  private final String repository;
  private final Family family;
  private final long weightsBytes;
  private final @Nullable String weightsSha256;

  Pretrained(String repository, Family family, long weightsBytes, @Nullable String weightsSha256) {
    this.repository = repository;
    this.family = family;
    this.weightsBytes = weightsBytes;
    this.weightsSha256 = weightsSha256;
  }

  Pretrained(String repository, Family family, int aboutMegabytes) {
    this(repository, family, aboutMegabytes * 1_000_000L, null);
  }

  /** The name on huggingface.co. */
  @JsonValue
  public String repository() {
    return repository;
  }

  public Family family() {
    return family;
  }

  /** Completes the sentence "It ...", for someone deciding whether to download it. */
  public String purpose() {
    return family == Family.BERT
        ? "reads the descriptions of the phases"
        : "recognises what is in a picture";
  }

  /** The SPDX name of its licence. */
  public String licence() {
    return family == Family.CONVNEXTV2 ? "CC-BY-NC-4.0" : "Apache-2.0";
  }

  /**
   * The size of {@link #WEIGHTS_FILE}: exact if its checksum is known, and otherwise within a few
   * percent. The other files come to less than a megabyte.
   */
  public long weightsBytes() {
    return weightsBytes;
  }

  /** The checksum of {@link #WEIGHTS_FILE}, for the weights that this program was tested with. */
  public Optional<String> weightsSha256() {
    return Optional.ofNullable(weightsSha256);
  }

  /** The files that its folder must hold. */
  public List<String> files() {
    return family == Family.BERT
        ? List.of("config.json", "tokenizer.json", WEIGHTS_FILE)
        : List.of("config.json", WEIGHTS_FILE);
  }
}
