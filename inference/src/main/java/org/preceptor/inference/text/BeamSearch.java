package org.preceptor.inference.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Beam search as transformers does it by default: a text's score is its mean log-probability. */
final class BeamSearch extends Decoding {
  private final int width;

  private record Candidate(Continuation.Step step, double total) {}

  private record Finished(List<Integer> tokens, double score) {}

  BeamSearch(int width) {
    this.width = width;
  }

  @Override
  List<Integer> search(Continuation continuation, int maxTokens, Consumer<List<Integer>> settled) {
    List<Finished> finished = List.of();
    double[] totals = {0};
    for (int length = 1; ; length++) {
      List<Finished> ended = new ArrayList<>(finished);
      for (Candidate candidate : best(continuation, totals, token -> true)) {
        Continuation.Step step = candidate.step();
        if (continuation.isEnd(step.token())) {
          ended.add(
              new Finished(continuation.sequences().get(step.row()), candidate.total() / length));
        } else if (length >= maxTokens) {
          ended.add(new Finished(continuation.after(step), candidate.total() / length));
        }
      }
      finished =
          ended.stream()
              .sorted(Comparator.comparingDouble(Finished::score).reversed())
              .limit(width)
              .toList();
      List<Candidate> running = best(continuation, totals, token -> !continuation.isEnd(token));
      if (length >= maxTokens
          || (finished.size() == width
              && running.get(0).total() / length <= finished.get(width - 1).score())) {
        return finished.get(0).tokens();
      }
      continuation.advance(running.stream().map(Candidate::step).toList());
      totals = running.stream().mapToDouble(Candidate::total).toArray();
      settled.accept(
          Stream.concat(
                  continuation.sequences().stream(),
                  finished.stream().limit(1).map(Finished::tokens))
              .reduce(BeamSearch::sharedStart)
              .orElseThrow());
    }
  }

  /** The likeliest steps from any of the sequences, best first. */
  private List<Candidate> best(Continuation continuation, double[] totals, IntPredicate allowed) {
    Comparator<Candidate> byTotal = Comparator.comparingDouble(Candidate::total);
    PriorityQueue<Candidate> kept = new PriorityQueue<>(byTotal);
    for (int row = 0; row < totals.length; row++) {
      double[] chances = continuation.chances(row);
      for (int token = 0; token < chances.length; token++) {
        double total = totals[row] + chances[token];
        if ((kept.size() < width || total > kept.element().total()) && allowed.test(token)) {
          kept.add(new Candidate(new Continuation.Step(row, token), total));
          if (kept.size() > width) {
            kept.remove();
          }
        }
      }
    }
    return kept.stream().sorted(byTotal.reversed()).toList();
  }

  private static List<Integer> sharedStart(List<Integer> one, List<Integer> other) {
    int shared = 0;
    while (shared < Math.min(one.size(), other.size())
        && one.get(shared).equals(other.get(shared))) {
      shared++;
    }
    return one.subList(0, shared);
  }
}
