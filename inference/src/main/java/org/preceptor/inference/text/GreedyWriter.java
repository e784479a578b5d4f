package org.preceptor.inference.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/** Writes text by always taking the likeliest next token. */
public final class GreedyWriter {
  /** A run of tokens this long is never written twice, which keeps a weak model out of loops. */
  private static final int UNREPEATABLE_RUN = 8;

  private final Qwen2 decoder;
  private final int maxTokens;

  public GreedyWriter(Qwen2 decoder, int maxTokens) {
    this.decoder = decoder;
    this.maxTokens = maxTokens;
  }

  /** Continues a prompt of [1, length, width] with at least one token, passing on each in turn. */
  public void write(Tensor prompt, IntConsumer tokens) {
    List<Integer> written = new ArrayList<>();
    try (KeyValueCache cache = new KeyValueCache()) {
      while (written.size() < maxTokens) {
        int next;
        try (Scope scope = Scope.open()) {
          Tensor input =
              written.isEmpty() ? prompt : decoder.embed(written.get(written.size() - 1));
          Tensor last = decoder.states(input, cache).select(1, input.size(1) - 1);
          next = choose(decoder.logits(last).toFloats(), written);
        }
        if (next == WordTokenizer.END) {
          return;
        }
        written.add(next);
        tokens.accept(next);
      }
    }
  }

  private static int choose(float[] logits, List<Integer> written) {
    BitSet barred = completingARepeat(written);
    barred.set(WordTokenizer.UNKNOWN);
    barred.set(WordTokenizer.END, written.isEmpty());
    return IntStream.range(0, logits.length)
        .filter(token -> !barred.get(token))
        .reduce((best, token) -> logits[token] > logits[best] ? token : best)
        .orElse(WordTokenizer.END);
  }

  private static BitSet completingARepeat(List<Integer> written) {
    BitSet tokens = new BitSet();
    int context = UNREPEATABLE_RUN - 1;
    for (int end = context; end < written.size(); end++) {
      List<Integer> latest = written.subList(written.size() - context, written.size());
      if (written.subList(end - context, end).equals(latest)) {
        tokens.set(written.get(end));
      }
    }
    return tokens;
  }
}
