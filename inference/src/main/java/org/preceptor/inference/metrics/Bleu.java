package org.preceptor.inference.metrics;

import java.util.List;
import java.util.Map;

/** BLEU (Papineni et al., 2002), unsmoothed, as NLTK's {@code corpus_bleu} counts it. */
final class Bleu {
  private Bleu() {}

  /** With runs of one to {@code order} words weighted alike. */
  static double of(List<TextPair> corpus, int order) {
    double logPrecision = 0;
    for (int length = 1; length <= order; length++) {
      double precision = precision(corpus, length);
      if (precision == 0) {
        return 0;
      }
      logPrecision += Math.log(precision) / order;
    }
    double written = corpus.stream().mapToDouble(pair -> pair.candidate().count()).sum();
    double wanted = corpus.stream().mapToDouble(pair -> pair.reference().count()).sum();
    double logBrevityPenalty = Math.min(0, 1 - wanted / written);
    return Math.exp(logPrecision + logBrevityPenalty);
  }

  private static double precision(List<TextPair> corpus, int length) {
    double found = 0;
    double offered = 0;
    for (TextPair pair : corpus) {
      Map<List<String>, Integer> allowed = pair.reference().grams(length);
      found +=
          pair.candidate().grams(length).entrySet().stream()
              .mapToInt(gram -> Math.min(gram.getValue(), allowed.getOrDefault(gram.getKey(), 0)))
              .sum();
      // A candidate too short for any run counts as one miss.
      offered += Math.max(1, pair.candidate().count() - length + 1);
    }
    return found / offered;
  }
}
