package org.preceptor.inference.metrics;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How closely drafted reports follow their references, in the measures that need no model. CIDEr
 * runs from 0 to 10, and the others from 0 to 1.
 *
 * @param bleu1 of the corpus as a whole, which is not the mean of its cases
 * @param bleu4 likewise
 */
public record ReportScores(double bleu1, double bleu4, List<Case> cases) {
  /** One report's scores. */
  public record Case(double bleu1, double bleu4, double rougeL, double meteor, double cider) {}

  public ReportScores {
    cases = List.copyOf(cases);
  }

  /** Scores each candidate against the reference in the same place. */
  public static ReportScores of(List<String> references, List<String> candidates) {
    if (references.isEmpty() || references.size() != candidates.size()) {
      throw new IllegalArgumentException(
          "Cannot pair %d references with %d candidates"
              .formatted(references.size(), candidates.size()));
    }
    List<TextPair> corpus =
        IntStream.range(0, references.size())
            .mapToObj(index -> TextPair.of(references.get(index), candidates.get(index)))
            .toList();
    Cider cider = new Cider(corpus);
    return new ReportScores(
        Bleu.of(corpus, 1),
        Bleu.of(corpus, 4),
        corpus.stream()
            .map(
                pair ->
                    new Case(
                        Bleu.of(List.of(pair), 1),
                        Bleu.of(List.of(pair), 4),
                        Rouge.of(pair),
                        Meteor.of(pair),
                        cider.of(pair)))
            .toList());
  }

  /** ROUGE-L of one pair, which is quick and loads no dictionary. */
  public static double rougeL(String reference, String candidate) {
    return Rouge.of(TextPair.of(reference, candidate));
  }
}
