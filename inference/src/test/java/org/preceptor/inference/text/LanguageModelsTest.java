package org.preceptor.inference.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Reference;

class LanguageModelsTest {
  private static final int[] TOKENS = {5, 2, 9, 9, 4, 11};

  @Test
  void bertMatchesTransformers() {
    try (Reference reference = new Reference("bert")) {
      Bert bert = new Bert(reference.parameters(), new Bert.Config(12, 8, 2, 2, 16, 10, 2, 1e-12));

      reference.assertMatches(() -> bert.apply(new int[] {2, 7, 7, 11, 3}));
    }
  }

  @Test
  void qwen2WithLoraMatchesTransformersAndPeft() {
    try (Reference reference = new Reference("qwen2")) {
      Qwen2 decoder = decoder(reference);

      reference.assertMatches(() -> decoder.logits(decoder.states(decoder.embed(TOKENS))));
    }
  }

  @Test
  void decodingThroughTheCacheGivesTheLogitsOfTheWholeSequence() {
    try (Reference reference = new Reference("qwen2");
        KeyValueCache cache = new KeyValueCache()) {
      Qwen2 decoder = decoder(reference);
      List<Tensor> states = new ArrayList<>();

      states.add(Scope.tidy(() -> decoder.states(decoder.embed(Arrays.copyOf(TOKENS, 3)), cache)));
      for (int token : Arrays.copyOfRange(TOKENS, 3, TOKENS.length)) {
        states.add(Scope.tidy(() -> decoder.states(decoder.embed(token), cache)));
      }

      reference.assertClose("output", decoder.logits(Tensors.concat(1, states)));
    }
  }

  @Test
  void anUntrainedDecoderStillWritesSomethingAndNeverLoops() {
    try (Reference reference = new Reference("qwen2")) {
      Qwen2 decoder = decoder(reference);
      List<Integer> written = new ArrayList<>();

      new GreedyWriter(decoder, 60).write(decoder.embed(TOKENS), written::add);

      assertThat(written)
          .hasSizeBetween(9, 60)
          .doesNotContain(WordTokenizer.UNKNOWN, WordTokenizer.END);
      assertThat(
              IntStream.rangeClosed(8, written.size())
                  .mapToObj(end -> written.subList(end - 8, end)))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void bagsOfWordsAreAlikeByTheWordsThatTheyShare() {
    try (Scope scope = Scope.open()) {
      Tensor bags = new BagOfWords().encode(List.of("Cystic duct", "duct, cystic.", "hook", ""));

      assertThat(bags.matmul(bags.transpose(0, 1)).toRows()[0])
          .containsExactly(new float[] {1, 1, 0, 0}, within(1e-6f));
    }
  }

  private static Qwen2 decoder(Reference reference) {
    return new Qwen2(
        reference.parameters(),
        new Qwen2.Config(12, 16, 2, 4, 2, 24, 10_000, 1e-6),
        new Lora(reference.parameters().at("lora"), 2, 4, 0));
  }
}
