package org.preceptor.inference.higata;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.Tokenizer;

/**
 * The networks of a report model, after its clip encoder. The adapter makes a prefix, a head reads
 * the scores from it, and the decoder reads the prefix, the instruction and the scores, and then
 * writes.
 */
final class HiGata {
  /**
   * Its size and choices. With {@code scoreTokens} off, the decoder's input is the paper's.
   *
   * @param adapter absent for plain pooling
   * @param adapterWidth absent for the language model's own
   */
  record Config(
      Optional<Adapter.Config> adapter,
      OptionalInt adapterWidth,
      double featureDropout,
      boolean scoreTokens,
      int loraRank,
      double loraAlpha,
      double loraDropout) {
    /** With its weights among the model's. */
    Lora lora(Parameters model) {
      return new Lora(model.at("lora"), loraRank, loraAlpha, loraDropout);
    }
  }

  private final Parameters parameters;
  private final PromptedDecoder plain;
  private final PromptedDecoder adapted;
  private final int[] instruction;
  private final Standardiser standardiser;
  private final Dropout featureDropout;
  private final Bridge bridge;
  private final Linear scoreHead;

  /** A {@code decoder} that is trained from nothing keeps its weights under "decoder". */
  HiGata(
      Parameters parameters,
      Config config,
      Decoder decoder,
      Tokenizer tokenizer,
      int clipWidth,
      int scores,
      String instruction) {
    int width = decoder.width();
    this.parameters = parameters;
    this.instruction = tokenizer.encode(instruction);
    this.standardiser = new Standardiser(parameters.at("features"), clipWidth);
    this.featureDropout = new Dropout(config.featureDropout());
    this.bridge = bridge(adapterWeights(), config, clipWidth, width);
    this.scoreHead = new Linear(scoreHeadWeights(), width, scores);
    Optional<ScoreTokens> scoreTokens =
        config.scoreTokens()
            ? Optional.of(new ScoreTokens(scoreTokenWeights(), scores, width))
            : Optional.empty();

    this.plain = new PromptedDecoder(decoder, tokenizer, scoreTokens);
    this.adapted =
        new PromptedDecoder(
            decoder.isCompact() ? decoder : decoder.adapted(config.lora(parameters)),
            tokenizer,
            scoreTokens);
  }

  private static Bridge bridge(Parameters parameters, Config config, int clipWidth, int width) {
    if (config.adapter().isEmpty()) {
      return Bridge.pooling(parameters, clipWidth, width);
    }
    int own = Math.min(width, config.adapterWidth().orElse(width));
    Bridge adapter = new Adapter(parameters, config.adapter().get(), clipWidth, own);
    return own == width ? adapter : Bridge.narrowed(parameters, adapter, own, width);
  }

  /** Sets the scale of the features, which is not learned. */
  void prepare(List<Tensor> trainingFeatures) {
    standardiser.fit(trainingFeatures);
  }

  /** A video's clip features on that scale, where the average training clip is zero. */
  Tensor standardised(Tensor features) {
    return standardiser.apply(features);
  }

  /** From each video's clip features to P, [batch, 16, width]. */
  Tensor prefix(List<Tensor> videos) {
    return prefixOfStandardised(videos.stream().map(this::standardised).toList());
  }

  Tensor prefixOfStandardised(List<Tensor> videos) {
    return bridge.apply(
        videos.stream().map(featureDropout::apply).toList(), plain.decoder().embed(instruction));
  }

  /** From P to rows of a {@link ScoreVector}. */
  Tensor scores(Tensor prefix) {
    return scoreHead.apply(prefix.mean(1)).reshape(prefix.size(0), -1);
  }

  /** What it writes from a prefix of zeros, and from the scores that the head reads in that. */
  String writeZeroed(ScoreVector sheet, GenerationConfig wording, Monitor monitor) {
    try (Scope scope = Scope.open()) {
      Tensor prefix = Tensors.full(0, 1, Bridge.TOKENS, plain.decoder().width());
      return adapted.write(
          prefix,
          sheet.rounded(scores(prefix).toFloats()),
          wording,
          piece -> monitor.progress("Writing without the video", 1));
    }
  }

  /** The language model as it came, which saves LoRA's work while that is still zero. */
  PromptedDecoder plain() {
    return plain;
  }

  /** The language model with LoRA. */
  PromptedDecoder adapted() {
    return adapted;
  }

  /** What a tiny decoder's text stage trains, which includes the score tokens. */
  Parameters decoderWeights() {
    return parameters.at("decoder");
  }

  Parameters scoreTokenWeights() {
    return decoderWeights().at("scores");
  }

  /** What the paper's first stage trains, which includes the score head. */
  Parameters adapterWeights() {
    return parameters.at("adapter");
  }

  Parameters scoreHeadWeights() {
    return adapterWeights().at("scores");
  }

  /** What the paper's second stage trains. */
  Parameters loraWeights() {
    return parameters.at("lora");
  }
}
