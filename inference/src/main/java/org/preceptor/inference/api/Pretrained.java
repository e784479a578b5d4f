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
  VIT_BASE(
      "google/vit-base-patch16-224",
      Family.VIT,
      346_293_852,
      "1cea07110a4a47edc51420b2dda6f3b8b58e7256e8f44b4ea6aa9696162ccb5d"),
  XCLIP_BASE(
      "microsoft/xclip-base-patch32",
      Family.XCLIP,
      786_414_772,
      "abf286e8cdd0612761c3e42d3a55eca998382dfa67a04a0f3fdcdfa4f150cdbb"),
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
    VIT,
    XCLIP,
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
    return switch (family) {
      case CONVNEXTV2 -> "CC-BY-NC-4.0";
      case XCLIP -> "MIT";
      default -> "Apache-2.0";
    };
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
