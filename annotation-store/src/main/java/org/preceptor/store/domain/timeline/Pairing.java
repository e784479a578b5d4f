package org.preceptor.store.domain.timeline;

import java.util.List;

/**
 * Which of two cases' visits to a phase go together: a longest common subsequence, by the number of
 * pairs, then by how alike their lengths are, and then the earliest. Time alone would pair one
 * case's slow first turn with the other's slow second one.
 */
final class Pairing {
  /** A visit shorter than this share of its case is a flicker, and counts only by its time. */
  private static final double FLICKER = 0.005;

  /** Visits whose lengths differ by less than this factor are as alike as can be. */
  private static final double ALIKE = 3;

  private final List<Segment> left;
  private final List<Segment> right;

  /** The most that can be gained from each two visits on. */
  private final long[][] best;

  Pairing(List<Segment> left, List<Segment> right) {
    this.left = left;
    this.right = right;
    best = new long[left.size() + 1][right.size() + 1];
    for (int l = left.size() - 1; l >= 0; l--) {
      for (int r = right.size() - 1; r >= 0; r--) {
        best[l][r] =
            Math.max(gain(l, r) + best[l + 1][r + 1], Math.max(best[l + 1][r], best[l][r + 1]));
      }
    }
  }

  /** Whether these two go together, once all visits before them have been played. */
  boolean pairs(int l, int r) {
    return l < left.size()
        && r < right.size()
        && gain(l, r) > 0
        && best[l][r] == gain(l, r) + best[l + 1][r + 1];
  }

  /** Of two that do not, whether the left is the one to play alone. */
  boolean leftGoesFirst(int l, int r) {
    return r == right.size() || (l < left.size() && best[l + 1][r] >= best[l][r + 1]);
  }

  private long gain(int l, int r) {
    if (!left.get(l).phase().equals(right.get(r).phase())) {
      return 0;
    }
    long one = left.get(l).range().length().micros();
    long other = right.get(r).range().length().micros();
    if (one < FLICKER * length(left) || other < FLICKER * length(right)) {
      return Math.min(one, other);
    }
    double likeness = Math.min(1, ALIKE * Math.min(one, other) / Math.max(one, other));
    // One more pair is worth more than the likeness of all the others.
    return length(left) + (long) (likeness * length(left) / (left.size() + 1));
  }

  private static long length(List<Segment> visits) {
    return visits.get(visits.size() - 1).end().minus(visits.get(0).start()).micros();
  }
}
