package org.preceptor.inference.higata;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Tokenizer;

/**
 * A prefix that spells out a report's words in the language model's own embeddings. Learning it
 * needs no pass through the language model, which is then left with little more than copying. This
 * is not in the paper.
 */
final class WordTargets {
  /** With more than about eight to a prefix token, they could not be told apart. */
  private static final int MOST_TOKENS = 8 * Bridge.TOKENS;

  private final PromptedDecoder language;

  /** The tokens that best tell the reports apart. They are dealt in turn to the prefix's places. */
  private final int[] telling;

  private WordTargets(PromptedDecoder language, int[] telling) {
    this.language = language;
    this.telling = telling;
  }

  /** Absent if too few words are in some of the reports but not in all. */
  static Optional<WordTargets> of(PromptedDecoder language, List<String> reports) {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    reports.stream()
        .flatMap(report -> tokens(language.tokenizer(), report).stream())
        .forEach(token -> counts.merge(token, 1, Integer::sum));
    int[] telling =
        counts.entrySet().stream()
            .filter(each -> each.getValue() > 1 && each.getValue() < reports.size())
            .sorted(Comparator.comparing(each -> Math.abs(2 * each.getValue() - reports.size())))
            .limit(MOST_TOKENS)
            .mapToInt(Map.Entry::getKey)
            .toArray();
    return telling.length < 2 ? Optional.empty() : Optional.of(new WordTargets(language, telling));
  }

  /** The squared distance of each prefix from its report's, as a share of a token's own spread. */
  Tensor loss(Tensor prefix, List<String> reports) {
    Tensor embeddings = language.decoder().embed(telling);
    Tensor centre = embeddings.mean(1);
    Tensor offsets = embeddings.minus(centre);
    Tensor wanted = presence(reports).matmul(offsets).plus(centre);
    return prefix.minus(wanted).square().mean().dividedBy(offsets.square().mean());
  }

  /** 1 where a report has a token that belongs in a place, as [reports, 16, tokens]. */
  private Tensor presence(List<String> reports) {
    float[] present = new float[reports.size() * Bridge.TOKENS * telling.length];
    for (int row = 0; row < reports.size(); row++) {
      Set<Integer> tokens = tokens(language.tokenizer(), reports.get(row));
      for (int rank = 0; rank < telling.length; rank++) {
        int place = row * Bridge.TOKENS + rank % Bridge.TOKENS;
        present[place * telling.length + rank] = tokens.contains(telling[rank]) ? 1 : 0;
      }
    }
    return Tensors.of(present, reports.size(), Bridge.TOKENS, telling.length);
  }

  private static Set<Integer> tokens(Tokenizer tokenizer, String report) {
    return Arrays.stream(tokenizer.encode(report))
        .boxed()
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
