package org.preceptor.inference.higata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Qwen2;
import org.preceptor.inference.text.Tokenizer;
import org.preceptor.inference.text.WordTokenizer;

class WordTargetsTest {
  private static final List<String> REPORTS =
      List.of("a hook", "a hook", "a clipper", "a clipper", "a bag");

  private final Tokenizer tokenizer = WordTokenizer.learn(REPORTS, 100);

  @AutoClose
  @SuppressWarnings("UnusedVariable") // It frees the tensors.
  private final Scope scope = Scope.open();

  @AutoClose private final Parameters weights = Parameters.fresh();
  private final Decoder decoder = Decoder.of(weights, Qwen2.tiny(300, 16, 1, 4));
  private final PromptedDecoder language =
      new PromptedDecoder(decoder, tokenizer, Optional.empty());

  @Test
  void aTellingWordIsItsOwnEmbeddingInItsPlaceAndTheRestIsTheirMean() {
    Tensor hook = decoder.embed(tokenizer.encode("a hook")[1]);
    Tensor mean = hook.plus(decoder.embed(tokenizer.encode("a clipper")[1])).times(0.5);
    Tensor prefix = Tensors.concat(1, hook, mean.expand(1, Bridge.TOKENS - 1, 16));
    WordTargets targets = WordTargets.of(language, REPORTS).orElseThrow();

    assertThat(targets.loss(prefix, List.of("a hook")).item()).isCloseTo(0, within(1e-6f));
    // Two of the sixteen places are each out by one token's distance from the mean.
    assertThat(targets.loss(prefix, List.of("a clipper")).item()).isCloseTo(2 / 16f, within(1e-5f));
  }

  @Test
  void wordsOfEveryReportOrOfOnlyOneTellNothing() {
    assertThat(WordTargets.of(language, List.of("a hook", "a clipper", "a bag"))).isEmpty();
  }
}
