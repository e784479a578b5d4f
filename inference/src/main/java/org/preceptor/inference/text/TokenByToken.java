package org.preceptor.inference.text;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Decoding that never takes a token back. */
final class TokenByToken extends Decoding {
  private final Supplier<ToIntFunction<double[]>> choosers;

  /** A chooser picks a token from their log-probabilities. Each text gets a new one. */
  TokenByToken(Supplier<ToIntFunction<double[]>> choosers) {
    this.choosers = choosers;
  }

  static int likeliest(double[] chances) {
    return IntStream.range(0, chances.length)
        .reduce(0, (best, token) -> chances[token] > chances[best] ? token : best);
  }

  @Override
  List<Integer> search(Continuation continuation, int maxTokens, Consumer<List<Integer>> settled) {
    ToIntFunction<double[]> chooser = choosers.get();
    while (true) {
      var step = new Continuation.Step(0, chooser.applyAsInt(continuation.chances(0)));
      if (continuation.isEnd(step.token())) {
        return continuation.sequences().get(0);
      }
      List<Integer> written = continuation.after(step);
      settled.accept(written);
      if (written.size() >= maxTokens) {
        return written;
      }
      continuation.advance(List.of(step));
    }
  }
}
