package org.preceptor.inference.whisper;

/** Arithmetic on the scores of a range of tokens. */
final class Logits {
  private Logits() {}

  static int best(float[] logits, int from, int to) {
    int best = from;
    for (int token = from; token < to; token++) {
      best = logits[token] > logits[best] ? token : best;
    }
    return best;
  }

  static double logSumExp(float[] logits, int from, int to) {
    double highest = logits[best(logits, from, to)];
    double sum = 0;
    for (int token = from; token < to; token++) {
      sum += Math.exp(logits[token] - highest);
    }
    return Double.isInfinite(highest) ? highest : highest + Math.log(sum);
  }

  static double logProbability(float[] logits, int token) {
    return logits[token] - logSumExp(logits, 0, logits.length);
  }
}
