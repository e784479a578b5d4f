package org.preceptor.inference.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WordTokenizerTest {
  @Property(seed = "5", tries = 300)
  void anyTextThatWasLearntComesBackExactly(@ForAll String text) {
    WordTokenizer tokenizer =
        new WordTokenizer(WordTokenizer.learn(List.of(text), 10_000).pieces());

    assertThat(String.join("", pieces(tokenizer, text))).isEqualTo(text);
  }

  @Test
  void wordsKeepTheirSpaceWhileDigitsAndChineseGoOneByOne() {
    String text = "Größe 12, ловко\n缝合";

    assertThat(pieces(WordTokenizer.learn(List.of(text), 100), text))
        .containsExactly("Größe", " 1", "2", ",", " ловко", "\n", "缝", "合");
  }

  @Test
  void theRarestPiecesAreUnknownOnceTheVocabularyIsFull() {
    WordTokenizer tokenizer = WordTokenizer.learn(List.of(" rare often often"), 1);

    assertThat(tokenizer.encode(" rare often")).containsExactly(WordTokenizer.UNKNOWN, 2);
  }

  private static List<String> pieces(WordTokenizer tokenizer, String text) {
    return Arrays.stream(tokenizer.encode(text))
        .mapToObj(token -> tokenizer.decode(List.of(token)))
        .toList();
  }
}
