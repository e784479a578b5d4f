package org.preceptor.inference.metrics;

import java.util.ArrayList;
import java.util.List;

/** Consecutive samples of one phase, from {@code start} up to but not including {@code end}. */
record PhaseInterval(int phase, int start, int end) {
  /** Those of a sequence, in order. Samples with no phase are in none. */
  static List<PhaseInterval> of(int[] phases) {
    List<PhaseInterval> stints = new ArrayList<>();
    int start = 0;
    for (int sample = 1; sample <= phases.length; sample++) {
      if (sample == phases.length || phases[sample] != phases[start]) {
        if (phases[start] != LabelledVideo.NONE) {
          stints.add(new PhaseInterval(phases[start], start, sample));
        }
        start = sample;
      }
    }
    return stints;
  }

  int length() {
    return end - start;
  }

  /** Intersection over union, which is zero for another phase. */
  double overlap(PhaseInterval other) {
    int shared = Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
    return phase == other.phase ? (double) shared / (length() + other.length() - shared) : 0;
  }
}
