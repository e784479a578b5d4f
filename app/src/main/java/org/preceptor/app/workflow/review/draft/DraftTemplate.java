package org.preceptor.app.workflow.review.draft;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.review.draft.FactsDraft.Sentence;

/**
 * A draft's wording. Each line is about one fact, so no template can write a sentence that has no
 * source.
 *
 * @param paragraphs of each, its topics in order, each with its ways of being said
 */
record DraftTemplate(List<Map<DraftTopic, List<WordingLine>>> paragraphs) {
  /**
   * Reads a whole template.
   *
   * @throws BadInputException naming the file and the line
   */
  static DraftTemplate parse(String text, String file) {
    List<Map<DraftTopic, List<WordingLine>>> paragraphs = new ArrayList<>();
    Map<DraftTopic, List<WordingLine>> paragraph = new LinkedHashMap<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (line.isEmpty()) {
        paragraphs.add(paragraph);
        paragraph = new LinkedHashMap<>();
      } else if (!line.startsWith("#")) {
        WordingLine wording = WordingLine.parse(line, file + ", line " + (index + 1));
        paragraph.computeIfAbsent(wording.topic(), any -> new ArrayList<>()).add(wording);
      }
    }
    paragraphs.add(paragraph);
    return new DraftTemplate(paragraphs);
  }

  FactsDraft fill(List<DraftFact> facts) {
    return new FactsDraft(
        paragraphs.stream()
            .map(
                topics -> topics.values().stream().flatMap(ways -> sentences(ways, facts)).toList())
            .filter(sentences -> !sentences.isEmpty())
            .toList());
  }

  private static Stream<Sentence> sentences(List<WordingLine> ways, List<DraftFact> all) {
    List<DraftFact> facts = all.stream().filter(f -> f.topic() == ways.get(0).topic()).toList();
    return IntStream.range(0, facts.size())
        .mapToObj(n -> new Sentence(way(ways, n).say(facts.get(n)), facts.get(n).source()))
        .filter(sentence -> !sentence.text().isEmpty());
  }

  /** The first opens the topic, and the others take turns. */
  private static WordingLine way(List<WordingLine> ways, int turn) {
    return ways.get(turn == 0 || ways.size() == 1 ? 0 : 1 + (turn - 1) % (ways.size() - 1));
  }
}
