package org.preceptor.inference.higata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.Qwen2;

/**
 * Hi-GaTA from clip features on: the adapter, a score head on its prefix, and the decoder. The
 * decoder reads the prefix, the instruction and the scores, and then writes.
 */
final class HiGata {
  /** Its size and choices. With {@code scoreTokens} off, the decoder's input is the paper's. */
  record Config(
      Adapter.Config adapter,
      Qwen2.Config decoder,
      boolean scoreTokens,
      int loraRank,
      double loraAlpha,
      double loraDropout) {}

  private final Parameters parameters;
  private final int[] instruction;
  private final Standardiser standardiser;
  private final Dropout featureDropout;
  private final Adapter adapter;
  private final Linear scoreHead;
  private final Optional<ScoreTokens> scoreTokens;
  private final Qwen2 decoder;

  HiGata(Parameters parameters, Config config, int clipWidth, int scores, int[] instruction) {
    int width = config.decoder().width();
    this.parameters = parameters;
    this.instruction = instruction.clone();
    this.standardiser = new Standardiser(parameters.at("features"), clipWidth);
    this.featureDropout = new Dropout(config.adapter().dropout());
    this.adapter = new Adapter(adapterWeights(), config.adapter(), clipWidth, width);
    this.scoreHead = new Linear(adapterWeights().at("scores"), width, scores);
    this.scoreTokens =
        config.scoreTokens()
            ? Optional.of(new ScoreTokens(decoderWeights().at("scores"), scores, width))
            : Optional.empty();
    Lora lora =
        new Lora(loraWeights(), config.loraRank(), config.loraAlpha(), config.loraDropout());
    this.decoder = new Qwen2(decoderWeights(), config.decoder(), lora);
  }

  /** Sets the scale of the features, which is not learned. */
  void prepare(List<Tensor> trainingFeatures) {
    standardiser.fit(trainingFeatures);
  }

  /** From each video's clip features to P, [batch, 16, width]. */
  Tensor prefix(List<Tensor> videos) {
    return adapter.apply(
        videos.stream().map(standardiser::apply).map(featureDropout::apply).toList(),
        decoder.embed(instruction));
  }

  /** From P to rows of a {@link ScoreSheet}. */
  Tensor scores(Tensor prefix) {
    return scoreHead.apply(prefix.mean(1)).reshape(prefix.size(0), -1);
  }

  /** All that the decoder reads before it writes, as [batch, length, width]. */
  Tensor prompt(Optional<Tensor> prefix, List<float[]> scores) {
    Tensor asked = decoder.embed(instruction);
    List<Tensor> parts = new ArrayList<>();
    prefix.ifPresent(parts::add);
    parts.add(asked.expand(scores.size(), asked.size(1), asked.size(2)));
    scoreTokens.ifPresent(tokens -> parts.add(tokens.apply(scores)));
    return Tensors.concat(1, parts);
  }

  /** The first term of eq. 7, as a mean over the reports' tokens. Each report ends with END. */
  Tensor textLoss(Tensor prompt, List<int[]> reports, double labelSmoothing) {
    int longest = reports.stream().mapToInt(report -> report.length).max().orElseThrow();
    // Padding comes last, where the causal decoder keeps it from reaching any real token.
    int[] inputs = new int[reports.size() * longest];
    int[] labels = new int[inputs.length];
    Arrays.fill(labels, Losses.UNLABELLED);
    for (int row = 0; row < reports.size(); row++) {
      int[] report = reports.get(row);
      System.arraycopy(report, 0, inputs, row * longest, report.length);
      System.arraycopy(report, 0, labels, row * longest, report.length);
    }
    Tensor text = decoder.embed(inputs).reshape(reports.size(), longest, -1);
    int first = prompt.size(1) - 1;
    Tensor states =
        decoder.states(Tensors.concat(1, prompt, text)).slice(1, first, first + longest);
    return Losses.crossEntropy(
        decoder.logits(states).reshape(labels.length, -1), labels, labelSmoothing);
  }

  Qwen2 decoder() {
    return decoder;
  }

  /** What a tiny decoder's text stage trains. */
  Parameters decoderWeights() {
    return parameters.at("decoder");
  }

  /** What the paper's first stage trains. */
  Parameters adapterWeights() {
    return parameters.at("adapter");
  }

  /** What the paper's second stage trains. */
  Parameters loraWeights() {
    return parameters.at("lora");
  }
}
