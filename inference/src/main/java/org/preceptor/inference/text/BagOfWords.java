package org.preceptor.inference.text;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Encodes texts by the words that they share, weighted by rarity. It needs no download. */
public final class BagOfWords implements TextEncoder {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  @Override
  public Tensor encode(List<String> texts) {
    List<List<String>> bags = texts.stream().map(BagOfWords::words).toList();
    Map<String, Integer> textsWithWord = new TreeMap<>();
    bags.forEach(
        bag -> Set.copyOf(bag).forEach(word -> textsWithWord.merge(word, 1, Integer::sum)));

    int width = Math.max(1, textsWithWord.size());
    float[] weights = new float[texts.size() * width];
    int column = 0;
    for (Map.Entry<String, Integer> word : textsWithWord.entrySet()) {
      double rarity = Math.log((1.0 + texts.size()) / word.getValue());
      for (int row = 0; row < bags.size(); row++) {
        int count = Collections.frequency(bags.get(row), word.getKey());
        weights[row * width + column] = (float) (count * rarity);
      }
      column++;
    }
    return Tensors.of(weights, texts.size(), width).normalised();
  }

  private static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }
}
