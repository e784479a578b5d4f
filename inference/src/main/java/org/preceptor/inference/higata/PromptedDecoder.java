package org.preceptor.inference.higata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Timings;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Tokenizer;

/** A language model, and the way that a video is put to it. */
record PromptedDecoder(Decoder decoder, Tokenizer tokenizer, Optional<ScoreTokens> scoreTokens) {
  /** The prefix, the instruction, the scores and a chat model's frame around them. */
  static final int USUAL_PROMPT_TOKENS = 50;

  /**
   * All that the decoder reads before it writes, as [batch, length, width]. The video and the
   * scores stand inside the request, so that a chat model finds its usual tokens around them.
   */
  Tensor prompt(Optional<Tensor> prefix, String instruction, List<float[]> scores) {
    List<Tensor> parts = new ArrayList<>();
    forEach(scores, tokenizer.opening()).ifPresent(parts::add);
    prefix.ifPresent(parts::add);
    forEach(scores, tokenizer.encode(instruction)).ifPresent(parts::add);
    scoreTokens.ifPresent(tokens -> parts.add(tokens.apply(scores)));
    forEach(scores, tokenizer.closing()).ifPresent(parts::add);
    return Tensors.concat(1, parts);
  }

  /**
   * A report's tokens to learn. One that is cut short gets no end, or stopping there would be
   * taught.
   */
  int[] target(String report, int maxTokens) {
    return IntStream.concat(
            Arrays.stream(tokenizer.encode(report)), IntStream.of(tokenizer.ends().get(0)))
        .limit(maxTokens)
        .toArray();
  }

  /** The first term of eq. 7, as a mean over the tokens of the {@linkplain #target targets}. */
  Tensor loss(Tensor prompt, List<int[]> reports, double labelSmoothing) {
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
        decoder.logits(states.reshape(labels.length, -1)), labels, labelSmoothing);
  }

  /**
   * Writes a report on one video, with no times in it.
   *
   * @param stream is given each new piece, and an empty one after a step that settled nothing
   */
  String write(Tensor prefix, float[] scores, GenerationConfig wording, Consumer<String> stream) {
    StringBuilder sent = new StringBuilder();
    Consumer<String> upTo =
        text -> {
          String news = text.startsWith(sent.toString()) ? text.substring(sent.length()) : "";
          sent.append(news);
          stream.accept(news);
        };
    try (Scope scope = Scope.open()) {
      Tensor prompt = prompt(Optional.of(prefix), wording.prompt(), List.of(scores));
      String whole =
          text(
              wording
                  .decoding()
                  .write(
                      decoder,
                      tokenizer,
                      prompt,
                      wording.maxTokens(),
                      settled -> upTo.accept(sureStart(text(settled)))));
      upTo.accept(whole);
      return whole;
    }
  }

  private String text(List<Integer> tokens) {
    return Timings.masked(tokenizer.decode(tokens)).strip();
  }

  /** Without the end, which may yet turn out to be a time, or half of a character's bytes. */
  private static String sureStart(String text) {
    int sure = text.codePointCount(0, text.length()) - Timings.LONGEST;
    return text.substring(0, text.offsetByCodePoints(0, Math.max(0, sure)));
  }

  private Optional<Tensor> forEach(List<float[]> rows, int[] tokens) {
    return tokens.length == 0
        ? Optional.empty()
        : Optional.of(decoder.embed(tokens).expand(rows.size(), tokens.length, decoder.width()));
  }
}
