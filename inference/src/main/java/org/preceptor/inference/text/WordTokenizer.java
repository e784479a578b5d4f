package org.preceptor.inference.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Splits text into the words, digits and marks of the reports that a model learnt from. A piece
 * carries its leading space, so joining pieces gives the text back exactly.
 */
public final class WordTokenizer implements Tokenizer {
  /** Ends a text. */
  static final int END = 0;

  /** Stands for a piece that is not in the vocabulary. */
  static final int UNKNOWN = 1;

  private static final int RESERVED = 2;

  // Scripts that are written without spaces go by the character.
  private static final Pattern PIECE =
      Pattern.compile(
          " ?[\\p{L}\\p{M}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]+| ?\\S|\\s");

  private final List<String> pieces;
  private final Map<String, Integer> tokens = new HashMap<>();

  /** From the {@link #pieces} of an earlier tokenizer. */
  public WordTokenizer(List<String> pieces) {
    this.pieces = List.copyOf(pieces);
    for (int index = 0; index < pieces.size(); index++) {
      tokens.put(pieces.get(index), RESERVED + index);
    }
  }

  /** Takes the commonest pieces of the texts, at most {@code limit} of them. */
  public static WordTokenizer learn(List<String> texts, int limit) {
    Map<String, Long> counts =
        texts.stream()
            .flatMap(WordTokenizer::split)
            .collect(Collectors.groupingBy(piece -> piece, TreeMap::new, Collectors.counting()));
    return new WordTokenizer(
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(limit)
            .map(Map.Entry::getKey)
            .toList());
  }

  /** The vocabulary, without the two reserved tokens. */
  public List<String> pieces() {
    return pieces;
  }

  /** How many different tokens there are. */
  public int size() {
    return RESERVED + pieces.size();
  }

  @Override
  public int[] encode(String text) {
    return split(text).mapToInt(piece -> tokens.getOrDefault(piece, UNKNOWN)).toArray();
  }

  @Override
  public String decode(List<Integer> written) {
    return written.stream()
        .filter(token -> token >= RESERVED)
        .map(token -> pieces.get(token - RESERVED))
        .collect(Collectors.joining());
  }

  @Override
  public int[] opening() {
    return new int[0];
  }

  @Override
  public int[] closing() {
    return new int[0];
  }

  @Override
  public List<Integer> ends() {
    return List.of(END);
  }

  @Override
  public List<Integer> barred() {
    return List.of(UNKNOWN);
  }

  private static Stream<String> split(String text) {
    return PIECE.matcher(text).results().map(MatchResult::group);
  }
}
