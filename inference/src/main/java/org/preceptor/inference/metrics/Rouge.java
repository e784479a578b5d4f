package org.preceptor.inference.metrics;

import java.util.List;

/** ROUGE-L (Lin, 2004): the F-measure of the longest common subsequence of words. */
final class Rouge {
  private Rouge() {}

  static double of(TextPair pair) {
    int common = longestCommon(pair.reference().list(), pair.candidate().list());
    return common == 0 ? 0 : 2.0 * common / (pair.reference().count() + pair.candidate().count());
  }

  private static int longestCommon(List<String> first, List<String> second) {
    int[] row = new int[second.size() + 1];
    for (String word : first) {
      int diagonal = 0;
      for (int column = 1; column <= second.size(); column++) {
        int above = row[column];
        row[column] =
            word.equals(second.get(column - 1)) ? diagonal + 1 : Math.max(above, row[column - 1]);
        diagonal = above;
      }
    }
    return row[second.size()];
  }
}
