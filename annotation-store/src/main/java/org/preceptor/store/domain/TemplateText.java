package org.preceptor.store.domain;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a template wrote from a case's facts, as a rater took it into their narrative.
 *
 * @param quotesModel whether any of it rests on a model's unconfirmed timeline
 */
public record TemplateText(String text, boolean quotesModel) {
  /** Without the sentences that are still mostly a template's, so that a small edit hides none. */
  static String removedFrom(String narrative, List<TemplateText> taken) {
    Set<String> drafted =
        taken.stream()
            .flatMap(each -> Sentences.of(each.text))
            .flatMap(sentence -> wordPairs(sentence).stream())
            .collect(Collectors.toSet());
    return Sentences.without(
        narrative,
        sentence -> {
          List<String> pairs = wordPairs(sentence);
          return 2 * pairs.stream().filter(drafted::contains).count() > pairs.size();
        });
  }

  private static List<String> wordPairs(String sentence) {
    List<String> words =
        Pattern.compile("\\P{L}+").splitAsStream(sentence.toLowerCase(Locale.ROOT)).toList();
    return IntStream.range(1, words.size())
        .mapToObj(second -> words.get(second - 1) + " " + words.get(second))
        .toList();
  }
}
