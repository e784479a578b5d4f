package org.preceptor.inference.metrics;

import java.util.BitSet;
import java.util.Locale;

/** The ways in which the literature decides that a sample is correct. */
public enum Protocol {
  /** It equals the truth. */
  STRICT,
  /** A neighbouring phase is also correct in the first and last ten seconds of a true one. */
  RELAXED,
  /**
   * As most published relaxed figures were computed, with their script's fault: it tests the last
   * ten seconds, but forgives the samples at the same offsets among the first ten.
   */
  RELAXED_LEGACY;

  private static final int MARGIN_SECONDS = 10;

  /** The name used on the command line. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  BitSet correct(LabelledVideo video, Neighbours neighbours) {
    int[] truth = video.truth();
    int[] predicted = video.predicted();
    BitSet correct = new BitSet();
    video.scored().filter(sample -> truth[sample] == predicted[sample]).forEach(correct::set);
    for (PhaseInterval stint : PhaseInterval.of(truth)) {
      int margin = this == STRICT ? 0 : Math.min(MARGIN_SECONDS, stint.length());
      for (int offset = 0; offset < margin; offset++) {
        int head = stint.start() + offset;
        int tail = stint.end() - margin + offset;
        if (predicted[head] != LabelledVideo.NONE
            && neighbours.isLate(predicted[head], stint, truth)) {
          correct.set(head);
        }
        if (predicted[tail] != LabelledVideo.NONE
            && neighbours.isEarly(predicted[tail], stint, truth)) {
          correct.set(this == RELAXED_LEGACY ? head : tail);
        }
      }
    }
    return correct;
  }
}
