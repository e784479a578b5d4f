package org.preceptor.app.workflow.models;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;

/** The words that a report model may give away and that few cases share, as names do. */
final class RareWords {
  private static final int MOST_CASES = 2;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]{2,}|\\p{N}{4,}");

  private RareWords() {}

  /**
   * Those of the model's own vocabulary, even if their narratives have since gone. A model with
   * none can spell anything, so they are those of the cases' narratives. Capitals come first.
   */
  static List<String> of(SavedModel model, List<CaseWork> cases) {
    Map<String, Long> counts =
        cases.stream()
            .flatMap(work -> wordsOf(work).map(Names::key).distinct())
            .collect(groupingBy(identity(), counting()));
    List<String> vocabulary = vocabulary(model);
    return (vocabulary.isEmpty()
            ? cases.stream().flatMap(RareWords::wordsOf)
            : vocabulary.stream().flatMap(RareWords::words))
        .distinct()
        .filter(word -> counts.getOrDefault(Names.key(word), 0L) <= MOST_CASES)
        .sorted(
            Comparator.comparing((String word) -> Character.isLowerCase(word.codePointAt(0)))
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  private static List<String> vocabulary(SavedModel model) {
    Path file = model.folder().resolve(ModelArchive.REPORTS);
    List<String> pieces = new ArrayList<>();
    if (Files.exists(file)) {
      for (JsonNode piece : ModelJson.tree(file).path("vocabulary")) {
        pieces.add(piece.asText());
      }
    }
    return pieces;
  }

  private static Stream<String> wordsOf(CaseWork work) {
    return work.assessments().stream()
        .flatMap(
            each -> Stream.concat(Stream.of(each.narrative()), each.referenceReport().stream()))
        .flatMap(RareWords::words);
  }

  private static Stream<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group);
  }
}
