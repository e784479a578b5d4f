package org.preceptor.inference.metrics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * CIDEr-D (Vedantam et al., 2015), which is what {@code pycocoevalcap} calls CIDEr. A run of words
 * counts for less the more references have it, so a pair's score depends on the whole corpus.
 */
final class Cider {
  private static final int ORDER = 4;
  private static final double LENGTH_DEVIATION = 6;
  private static final double SCALE = 10;

  private final Map<List<String>, Integer> referencesWith = new HashMap<>();
  private final int references;

  Cider(List<TextPair> corpus) {
    this.references = corpus.size();
    for (TextPair pair : corpus) {
      for (int length = 1; length <= ORDER; length++) {
        pair.reference()
            .grams(length)
            .keySet()
            .forEach(gram -> referencesWith.merge(gram, 1, Integer::sum));
      }
    }
  }

  double of(TextPair pair) {
    double similarity =
        IntStream.rangeClosed(1, ORDER)
            .mapToDouble(
                length ->
                    clippedCosine(
                        weights(pair.candidate(), length), weights(pair.reference(), length)))
            .sum();
    double gap = (pair.candidate().count() - pair.reference().count()) / LENGTH_DEVIATION;
    return SCALE * similarity / ORDER * Math.exp(-gap * gap / 2);
  }

  private Map<List<String>, Double> weights(WordTokens text, int length) {
    Map<List<String>, Double> weights = new HashMap<>();
    text.grams(length).forEach((gram, count) -> weights.put(gram, count * rarity(gram)));
    return weights;
  }

  private double rarity(List<String> gram) {
    return Math.log((double) references / referencesWith.getOrDefault(gram, 1));
  }

  private static double clippedCosine(
      Map<List<String>, Double> candidate, Map<List<String>, Double> reference) {
    double shared = 0;
    for (Map.Entry<List<String>, Double> gram : candidate.entrySet()) {
      double wanted = reference.getOrDefault(gram.getKey(), 0.0);
      shared += Math.min(gram.getValue(), wanted) * wanted;
    }
    return shared == 0 ? 0 : shared / (norm(candidate) * norm(reference));
  }

  private static double norm(Map<List<String>, Double> weights) {
    return Math.sqrt(weights.values().stream().mapToDouble(weight -> weight * weight).sum());
  }
}
