package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Other people's weights that a preset can build on, as published on huggingface.co. */
public enum Pretrained {
  DINOV2_SMALL(
      "facebook/dinov2-small",
      "ed25f3a31f01632728cabb09d1542f84ab7b0056",
      Family.DINOV2,
      88_249_960,
      "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"),
  VIT_BASE(
      "google/vit-base-patch16-224",
      "3f49326eb077187dfe1c2a2bb15fbd74e6ab91e3",
      Family.VIT,
      346_293_852,
      "1cea07110a4a47edc51420b2dda6f3b8b58e7256e8f44b4ea6aa9696162ccb5d"),
  XCLIP_BASE(
      "microsoft/xclip-base-patch32",
      "a2e27a78a2b5d802e894b8a1ef14f3a8ce490963",
      Family.XCLIP,
      786_414_772,
      "abf286e8cdd0612761c3e42d3a55eca998382dfa67a04a0f3fdcdfa4f150cdbb"),
  MINILM(
      "sentence-transformers/all-MiniLM-L6-v2",
      "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
      Family.BERT,
      90_868_376,
      "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
  BERT_BASE(
      "google-bert/bert-base-uncased",
      "86b5e0934494bd15c9632b12f734a8a67f723594",
      Family.BERT,
      440_449_768,
      "68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3"),
  /** PubMedBERT tuned for embeddings. The original is published only as a pickle. */
  PUBMEDBERT("NeuML/pubmedbert-base-embeddings", Family.BERT, 438),
  CONVNEXTV2_ATTO("timm/convnextv2_atto.fcmae_ft_in1k", Family.CONVNEXTV2, 15),
  CONVNEXTV2_FEMTO("timm/convnextv2_femto.fcmae_ft_in1k", Family.CONVNEXTV2, 21),
  CONVNEXTV2_PICO("timm/convnextv2_pico.fcmae_ft_in1k", Family.CONVNEXTV2, 36),
  CONVNEXTV2_NANO("timm/convnextv2_nano.fcmae_ft_in22k_in1k", Family.CONVNEXTV2, 62),
  CONVNEXTV2_TINY(
      "timm/convnextv2_tiny.fcmae_ft_in22k_in1k",
      "b1dd46230e80bf4cc3fa0c3c905db2c3ec53a817",
      Family.CONVNEXTV2,
      115),
  CONVNEXTV2_BASE(
      "timm/convnextv2_base.fcmae_ft_in22k_in1k",
      "9e250ed8f88b436472d2b24af26f82a8aa8c719d",
      Family.CONVNEXTV2,
      355),
  CONVNEXTV2_LARGE("timm/convnextv2_large.fcmae_ft_in22k_in1k", Family.CONVNEXTV2, 792),
  CONVNEXTV2_HUGE("timm/convnextv2_huge.fcmae_ft_in22k_in1k_384", Family.CONVNEXTV2, 2641),
  SMOLLM2_135M(
      "HuggingFaceTB/SmolLM2-135M-Instruct",
      "12fd25f77366fa6b3b4b768ec3050bf629380bac",
      Family.LANGUAGE,
      269_060_552,
      "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"),
  SMOLLM2_360M(
      "HuggingFaceTB/SmolLM2-360M-Instruct",
      "a10cc1512eabd3dde888204e902eca88bddb4951",
      Family.LANGUAGE,
      723_674_912,
      "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e"),
  QWEN25_05B(
      "Qwen/Qwen2.5-0.5B-Instruct",
      "7ae557604adf67be50417f59c2c2f167def9a775",
      Family.LANGUAGE,
      988),
  QWEN25_15B(
      "Qwen/Qwen2.5-1.5B-Instruct",
      "989aa7980e4cf806f80c7fef2b1adb7bc71aa306",
      Family.LANGUAGE,
      3087),
  QWEN25_3B(
      "Qwen/Qwen2.5-3B-Instruct",
      "aa8e72537993ba99e69dfaafa59ed015b17504d1",
      Family.LANGUAGE,
      6172),
  LLAMA32_1B(
      "meta-llama/Llama-3.2-1B-Instruct",
      "9213176726f574b556790deb65791e0c5aa438b6",
      Family.LANGUAGE,
      2472),
  LLAMA32_3B(
      "meta-llama/Llama-3.2-3B-Instruct",
      "0cb88a4f764b7a12671c53f0838cd831a0843b95",
      Family.LANGUAGE,
      6426),
  GEMMA2_2B(
      "google/gemma-2-2b-it", "299a8560bedf22ed1c72a8a11e7dce4a7f9f51f8", Family.LANGUAGE, 5229),
  WHISPER_BASE(
      "openai/whisper-base",
      "e37978b90ca9030d5170a5c07aadb050351a65bb",
      Family.WHISPER,
      290_403_936,
      "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
  WHISPER_SMALL(
      "openai/whisper-small",
      "973afd24965f72e36ca33b3055d56a652f456b4d",
      Family.WHISPER,
      966_995_080,
      "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b");

  /** The file that holds the weights. */
  public static final String WEIGHTS_FILE = "model.safetensors";

  /** The file that lists the shards, in place of {@link #WEIGHTS_FILE}, for the largest models. */
  public static final String INDEX_FILE = "model.safetensors.index.json";

  /** The revision that is whatever the publisher put there last. */
  public static final String LATEST = "main";

  /** The architectures that can be loaded. */
  public enum Family {
    DINOV2,
    VIT,
    XCLIP,
    CONVNEXTV2,
    BERT,
    WHISPER,
    /** Any decoder that can write reports. */
    LANGUAGE
  }

  private final String repository;
  private final String revision;
  private final Family family;
  private final long weightsBytes;
  private final @Nullable String weightsSha256;

  Pretrained(
      String repository,
      String revision,
      Family family,
      long weightsBytes,
      @Nullable String weightsSha256) {
    this.repository = repository;
    this.revision = revision;
    this.family = family;
    this.weightsBytes = weightsBytes;
    this.weightsSha256 = weightsSha256;
  }

  /** Untested, at a commit that other projects record as holding its safetensors. */
  Pretrained(String repository, String revision, Family family, int aboutMegabytes) {
    this(repository, revision, family, aboutMegabytes * 1_000_000L, null);
  }

  Pretrained(String repository, Family family, int aboutMegabytes) {
    this(repository, LATEST, family, aboutMegabytes);
  }

  /** Those of the given families. */
  public static List<Pretrained> of(Family... families) {
    return Arrays.stream(values()).filter(each -> List.of(families).contains(each.family)).toList();
  }

  /** The name on huggingface.co. */
  @JsonValue
  public String repository() {
    return repository;
  }

  /** The commit to fetch, or {@link #LATEST} if none is known. */
  public String revision() {
    return revision;
  }

  public Family family() {
    return family;
  }

  /** Completes the sentence "It ...", for someone deciding whether to download it. */
  public String purpose() {
    return switch (family) {
      case BERT -> "reads the descriptions of the phases";
      case LANGUAGE -> "writes the text of reports";
      case WHISPER -> "writes down speech";
      default -> "recognises what is in a picture";
    };
  }

  /** The name of its licence, as SPDX has it if it does. */
  public String licence() {
    return switch (this) {
      case QWEN25_3B -> "Qwen Research License, for non-commercial use";
      case LLAMA32_1B, LLAMA32_3B -> "Llama 3.2 Community License";
      case XCLIP_BASE -> "MIT";
      case GEMMA2_2B -> "Gemma Terms of Use";
      default -> family == Family.CONVNEXTV2 ? "CC-BY-NC-4.0" : "Apache-2.0";
    };
  }

  /** Whether its weights come in several files, which {@link #INDEX_FILE} lists. */
  public boolean sharded() {
    return this == QWEN25_3B || this == LLAMA32_3B || this == GEMMA2_2B;
  }

  /** About how many weights it has. Language models are published in 16 bits, the rest in 32. */
  public long parameters() {
    return weightsBytes / (family == Family.LANGUAGE ? Short.BYTES : Float.BYTES);
  }

  /**
   * The size of its weights: exact if their checksum is known, and otherwise within a few percent.
   * The other files come to less than 20 MB.
   */
  public long weightsBytes() {
    return weightsBytes;
  }

  /** The checksum of {@link #WEIGHTS_FILE}, for the weights that this program was tested with. */
  public Optional<String> weightsSha256() {
    return Optional.ofNullable(weightsSha256);
  }

  /** Whether this program has been run with the weights as published. */
  public boolean isTested() {
    return weightsSha256 != null;
  }

  /** The files that its folder must hold, apart from any shards. */
  public List<String> files() {
    return switch (family) {
      case BERT -> List.of("config.json", "tokenizer.json", WEIGHTS_FILE);
      case WHISPER ->
          List.of("config.json", "generation_config.json", "tokenizer.json", WEIGHTS_FILE);
      case LANGUAGE ->
          List.of(
              "config.json",
              "generation_config.json",
              "tokenizer.json",
              "tokenizer_config.json",
              sharded() ? INDEX_FILE : WEIGHTS_FILE);
      default -> List.of("config.json", WEIGHTS_FILE);
    };
  }
}
