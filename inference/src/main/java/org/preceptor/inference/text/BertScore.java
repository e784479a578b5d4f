package org.preceptor.inference.text;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.TextComparison;
import org.preceptor.inference.metrics.WordTokens;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/**
 * BERTScore's F1 (Zhang et al., 2020), without weights for rare words or rescaling. With a clinical
 * BERT it is Hi-GaTA's MedBERTScore.
 */
public final class BertScore {
  /** The marks that a BERT's tokenizer puts before and after a text. */
  private static final int MARKS = 2;

  private BertScore() {}

  /** A score for each pair. */
  public static List<Double> of(TextComparison texts, Monitor monitor) {
    int pairs = texts.references().size();
    return new BertEncoder(texts.encoder())
        .withStates(
            texts.layer(),
            states -> {
              List<Double> scores = new ArrayList<>();
              for (int pair = 0; pair < pairs; pair++) {
                monitor.progress("Comparing meanings", (double) pair / pairs);
                try (Scope scope = Scope.open()) {
                  scores.add(
                      f1(
                          states.apply(WordTokens.of(texts.references().get(pair)).joined()),
                          states.apply(WordTokens.of(texts.candidates().get(pair)).joined())));
                }
              }
              return scores;
            });
  }

  /** Both are [tokens, width]. */
  private static double f1(Tensor reference, Tensor candidate) {
    if (reference.size(0) <= MARKS || candidate.size(0) <= MARKS) {
      return 0;
    }
    Tensor cosines = candidate.normalised().matmul(reference.normalised().transpose(0, 1));
    double recall = meanBestMatch(cosines);
    double precision = meanBestMatch(cosines.transpose(0, 1));
    return 2 * precision * recall / (precision + recall);
  }

  /** Over the columns. The marks may be matched, but are not themselves scored. */
  private static double meanBestMatch(Tensor cosines) {
    int rows = cosines.size(0);
    Tensor best = cosines.runningMaximum().slice(0, rows - 1, rows);
    return best.slice(1, 1, best.size(1) - 1).mean().item();
  }
}
