package org.preceptor.inference.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/** Sequences that grow from one prompt, and the decoder's scores for what comes next in each. */
final class Continuation implements AutoCloseable {
  /** A run of tokens this long is never written twice, which keeps a weak model out of loops. */
  private static final int UNREPEATABLE_RUN = 8;

  private final Decoder decoder;
  private final Tokenizer tokenizer;
  private final KeyValueCache cache = new KeyValueCache();
  private List<List<Integer>> sequences = List.of(List.of());
  private List<double[]> chances = List.of();

  Continuation(Decoder decoder, Tokenizer tokenizer) {
    this.decoder = decoder;
    this.tokenizer = tokenizer;
  }

  /** A token to add to the sequence at a place in {@link #sequences}. */
  record Step(int row, int token) {}

  /** Starts with one empty sequence, after a prompt of [1, length, width]. */
  void start(Tensor prompt) {
    try (Scope scope = Scope.open()) {
      read(prompt);
    }
  }

  /** Replaces the sequences with longer ones, each made from one of them. */
  void advance(List<Step> steps) {
    try (Scope scope = Scope.open()) {
      if (steps.size() > 1 || sequences.size() > 1) {
        cache.keep(steps.stream().mapToInt(Step::row).toArray());
      }
      sequences = steps.stream().map(this::after).toList();
      read(decoder.embed(steps.stream().mapToInt(Step::token).toArray()).transpose(0, 1));
    }
  }

  List<List<Integer>> sequences() {
    return sequences;
  }

  /** The sequence that a step would make. */
  List<Integer> after(Step step) {
    return Stream.concat(sequences.get(step.row()).stream(), Stream.of(step.token())).toList();
  }

  boolean isEnd(int token) {
    return tokenizer.ends().contains(token);
  }

  /** The log-probability of each next token, which is minus infinity where it is not allowed. */
  double[] chances(int row) {
    return chances.get(row);
  }

  @Override
  public void close() {
    cache.close();
  }

  private void read(Tensor embedded) {
    Tensor last = decoder.states(embedded, cache).select(1, embedded.size(1) - 1);
    float[][] logits = decoder.logits(last).logSoftmax().toRows();
    chances =
        IntStream.range(0, logits.length)
            .mapToObj(row -> allowed(logits[row], sequences.get(row)))
            .toList();
  }

  private double[] allowed(float[] all, List<Integer> written) {
    double[] next = new double[all.length];
    Arrays.setAll(next, token -> all[token]);
    Stream.of(tokenizer.barred(), written.isEmpty() ? tokenizer.ends() : completingARepeat(written))
        .flatMap(List::stream)
        .filter(token -> token >= 0 && token < next.length)
        .forEach(token -> next[token] = Double.NEGATIVE_INFINITY);
    return next;
  }

  private static List<Integer> completingARepeat(List<Integer> written) {
    int context = UNREPEATABLE_RUN - 1;
    int length = written.size();
    return IntStream.range(context, length)
        .filter(
            end ->
                written
                    .subList(end - context, end)
                    .equals(written.subList(length - context, length)))
        .mapToObj(written::get)
        .toList();
  }
}
