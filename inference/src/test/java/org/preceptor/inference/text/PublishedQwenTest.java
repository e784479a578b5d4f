package org.preceptor.inference.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Reference;

/** The default language model as published, less its weights, by {@code make_qwen_fixture.py}. */
class PublishedQwenTest {
  private static final Path FOLDER = Reference.folderOf("qwen2.5-published");

  record Expected(String request, List<Integer> chat, Map<String, List<Integer>> tensors) {}

  private final Expected expected = ModelJson.read(FOLDER.resolve("expected.json"), Expected.class);

  @Test
  void theLoaderAsksForEveryTensorInItsShapeAndForNoOther() {
    Architecture architecture = PretrainedLanguage.describe(FOLDER);
    Map<String, List<Integer>> asked = new HashMap<>();

    try (Scope scope = Scope.open();
        Parameters parameters =
            Parameters.from(
                (name, shape) -> {
                  asked.put(name, Arrays.stream(shape).boxed().toList());
                  return Tensors.full(0, 1).expand(shape);
                })) {
      Decoder.of(parameters, architecture);
    }

    assertThat(asked).hasSize(290).isEqualTo(expected.tensors());
    assertThat(architecture.frequencies()).isEqualTo(Rotary.frequencies(896 / 14, 1_000_000));
    assertThat(architecture.parameters())
        .isCloseTo(Pretrained.QWEN25_05B.parameters(), withinPercentage(0.1));
  }

  @Test
  void itsChatTemplateAndVocabularyGiveTheTokensThatTransformersDoes() {
    try (PublishedTokenizer tokenizer = new PublishedTokenizer(FOLDER)) {
      List<Integer> request = Arrays.stream(tokenizer.encode(expected.request())).boxed().toList();
      Stream<int[]> chat =
          Stream.of(tokenizer.opening(), tokenizer.encode(expected.request()), tokenizer.closing());

      assertThat(chat.flatMapToInt(Arrays::stream).boxed()).isEqualTo(expected.chat());
      assertThat(tokenizer.decode(request)).isEqualTo(expected.request());
      assertThat(tokenizer.ends()).containsExactly(151_645, 151_643);
    }
  }
}
