package org.preceptor.store.agreement;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Whole-number ratings of one thing: a row for each case, and a column for each rater. */
final class Ratings {
  /** Stands where a rater gave none. No scale goes below zero. */
  static final int MISSING = -1;

  private static final int PATTERNS_TRIED = 64;

  private final List<int[]> rows;

  /** Cases with fewer than two ratings say nothing of agreement, and are dropped. */
  Ratings(Stream<int[]> rows) {
    this.rows = rows.filter(row -> ratersOf(row).cardinality() > 1).toList();
  }

  List<int[]> rows() {
    return rows;
  }

  /** Each case's ratings, without the gaps. */
  List<int[]> given() {
    return rows.stream().map(row -> pick(row, ratersOf(row))).toList();
  }

  /**
   * The raters whom a two-way analysis compares: all, if they share at least half of the cases, and
   * otherwise the group that shares the most ratings.
   */
  BitSet crossedRaters() {
    Map<BitSet, Integer> patterns = new LinkedHashMap<>();
    rows.forEach(row -> patterns.merge(ratersOf(row), 1, Integer::sum));
    BitSet everybody = new BitSet();
    patterns.keySet().forEach(everybody::or);
    if (2 * patterns.getOrDefault(everybody, 0) >= rows.size()) {
      return everybody;
    }
    return patterns.entrySet().stream()
        .sorted(Map.Entry.<BitSet, Integer>comparingByValue().reversed())
        .limit(PATTERNS_TRIED)
        .map(Map.Entry::getKey)
        .max(Comparator.comparingInt(group -> sharedRatings(group, patterns)))
        .orElseThrow();
  }

  /** The ratings by these raters, of the cases that all of them rated. */
  List<int[]> completeFor(BitSet group) {
    return rows.stream()
        .filter(row -> covers(ratersOf(row), group))
        .map(row -> pick(row, group))
        .toList();
  }

  private static int sharedRatings(BitSet group, Map<BitSet, Integer> patterns) {
    int cases =
        patterns.entrySet().stream()
            .filter(each -> covers(each.getKey(), group))
            .mapToInt(Map.Entry::getValue)
            .sum();
    return (cases - 1) * group.cardinality();
  }

  private static boolean covers(BitSet present, BitSet group) {
    BitSet absent = (BitSet) group.clone();
    absent.andNot(present);
    return absent.isEmpty();
  }

  private static int[] pick(int[] row, BitSet group) {
    int[] picked = new int[group.cardinality()];
    for (int i = 0, rater = -1; i < picked.length; i++) {
      rater = group.nextSetBit(rater + 1);
      picked[i] = row[rater];
    }
    return picked;
  }

  static BitSet ratersOf(int[] row) {
    BitSet present = new BitSet(row.length);
    for (int rater = 0; rater < row.length; rater++) {
      present.set(rater, row[rater] != MISSING);
    }
    return present;
  }
}
