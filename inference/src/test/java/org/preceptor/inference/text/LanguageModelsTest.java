package org.preceptor.inference.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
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
      Decoder decoder = decoder(reference);

      reference.assertMatches(() -> decoder.logits(decoder.states(decoder.embed(TOKENS))));
    }
  }

  @Test
  void decodingThroughTheCacheGivesTheLogitsOfTheWholeSequence() {
    try (Reference reference = new Reference("qwen2");
        KeyValueCache cache = new KeyValueCache()) {
      Decoder decoder = decoder(reference);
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
      Decoder decoder = decoder(reference);
      List<Integer> written =
          Decoding.greedy()
              .write(
                  decoder, new WordTokenizer(List.of()), decoder.embed(TOKENS), 60, settled -> {});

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

  private static Decoder decoder(Reference reference) {
    Architecture tiny = Qwen2.tiny(12, 16, 2, 4);
    Architecture narrower =
        new Architecture(
            12, 16, 2, 4, 2, 24, 1e-6, tiny.frequencies(), tiny.traits(), tiny.limits());
    return Decoder.of(reference.parameters(), narrower)
        .adapted(new Lora(reference.parameters().at("lora"), 2, 4, 0));
  }
}
