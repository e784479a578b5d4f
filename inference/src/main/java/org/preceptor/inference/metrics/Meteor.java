package org.preceptor.inference.metrics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * METEOR (Banerjee and Lavie, 2005) with NLTK's constants and its greedy alignment. As there,
 * synonyms are looked up for the stems that are left, not for the words.
 */
final class Meteor {
  private static final double RECALL_WEIGHT = 0.9;
  private static final double PENALTY_POWER = 3;
  private static final double GREATEST_PENALTY = 0.5;
  private static final int UNMATCHED = -1;

  /** For each word of the candidate, its place in the reference. */
  private final int[] partners;

  private final BitSet taken = new BitSet();

  private Meteor(int words) {
    this.partners = new int[words];
    Arrays.fill(partners, UNMATCHED);
  }

  static double of(TextPair pair) {
    List<String> candidateStems = stems(pair.candidate());
    List<String> referenceStems = stems(pair.reference());
    Meteor alignment = new Meteor(pair.candidate().count());
    alignment.match(pair.candidate().list(), pair.reference().list(), Set::of);
    alignment.match(candidateStems, referenceStems, Set::of);
    alignment.match(candidateStems, referenceStems, WordNet::synonyms);
    return alignment.score(pair.reference().count());
  }

  private static List<String> stems(WordTokens words) {
    return words.list().stream().map(PorterStemmer::stem).toList();
  }

  /** From the end, gives each unmatched word the last free word that it may stand for. */
  private void match(
      List<String> candidate, List<String> reference, Function<String, Set<String>> equivalents) {
    for (int word = candidate.size() - 1; word >= 0; word--) {
      if (partners[word] != UNMATCHED) {
        continue;
      }
      Set<String> accepted = equivalents.apply(candidate.get(word));
      int place = taken.previousClearBit(reference.size() - 1);
      while (place >= 0 && !accepted.contains(reference.get(place))) {
        place = taken.previousClearBit(place - 1);
      }
      if (place >= 0) {
        partners[word] = place;
        taken.set(place);
      }
    }
  }

  private double score(int referenceWords) {
    double matches = taken.cardinality();
    if (matches == 0) {
      return 0;
    }
    double harmonicMean =
        matches / (RECALL_WEIGHT * referenceWords + (1 - RECALL_WEIGHT) * partners.length);
    long chunks = IntStream.range(0, partners.length).filter(this::startsChunk).count();
    return harmonicMean * (1 - GREATEST_PENALTY * Math.pow(chunks / matches, PENALTY_POWER));
  }

  private boolean startsChunk(int word) {
    boolean follows =
        word > 0 && partners[word - 1] != UNMATCHED && partners[word - 1] + 1 == partners[word];
    return partners[word] != UNMATCHED && !follows;
  }
}
