package org.preceptor.inference.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ReportScoresTest {
  private static final TextScoresFixture FIXTURE = TextScoresFixture.load();

  @Test
  void everyMeasureOfEveryPairMatchesItsReferencePackage() {
    ReportScores scores = ReportScores.of(FIXTURE.texts("references"), FIXTURE.texts("candidates"));

    assertThat(scores.cases()).hasSizeGreaterThan(50);
    assertThat(scores.bleu1())
        .isCloseTo(FIXTURE.expected().get("corpusBleu1").asDouble(), within(1e-9));
    assertThat(scores.bleu4())
        .isCloseTo(FIXTURE.expected().get("corpusBleu4").asDouble(), within(1e-9));
    Map.<String, ToDoubleFunction<ReportScores.Case>>of(
            "bleu1", ReportScores.Case::bleu1,
            "bleu4", ReportScores.Case::bleu4,
            "rougeL", ReportScores.Case::rougeL,
            "meteor", ReportScores.Case::meteor,
            "cider", ReportScores.Case::cider)
        .forEach(
            (name, measure) ->
                assertThat(scores.cases().stream().mapToDouble(measure).toArray())
                    .as(name)
                    .containsExactly(FIXTURE.scores(name), within(1e-9)));
  }

  @Test
  void stemsAreThoseOfNltk() {
    assertThat(FIXTURE.expected().get("stems").properties())
        .isNotEmpty()
        .allSatisfy(
            word ->
                assertThat(PorterStemmer.stem(word.getKey())).isEqualTo(word.getValue().asText()));
  }

  @Test
  void synonymsAreThoseOfNltk() {
    assertThat(FIXTURE.expected().get("synonyms").properties())
        .isNotEmpty()
        .allSatisfy(
            word ->
                assertThat(WordNet.synonyms(word.getKey()))
                    .containsExactlyInAnyOrder(word.getValue().asText().split(" ")));
    assertThat(WordNet.synonyms("comics")).as("through comic_strip").contains("funnies");
  }

  @Test
  void anAccentTypedAsItsOwnCharacterMakesTheSameWord() {
    assertThat(ReportScores.rougeL("tr\u00e8s bien", "Tre\u0300s bien")).isEqualTo(1);
  }

  @Property(tries = 200, seed = "1")
  void anyTextsScoreWithinTheScales(
      @ForAll @Chars({'a', 'y', 's', 'e', 'd', ' ', '.'}) @StringLength(max = 30) String reference,
      @ForAll @Chars({'a', 'y', 's', 'e', 'd', ' ', '.'}) @StringLength(max = 30)
          String candidate) {
    ReportScores.Case scores =
        ReportScores.of(List.of(reference, "other"), List.of(candidate, "other")).cases().get(0);

    assertThat(
            List.of(
                scores.bleu1(),
                scores.bleu4(),
                scores.rougeL(),
                scores.meteor(),
                scores.cider() / 10))
        .allSatisfy(score -> assertThat(score).isBetween(0.0, 1 + 1e-12));
  }
}
