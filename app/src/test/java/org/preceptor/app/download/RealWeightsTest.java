package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.preceptor.app.drill.Drill;
import org.preceptor.app.home.Home;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.backbone.Sur40k;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.BertEncoder;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Decoding;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.PretrainedLanguage;
import org.preceptor.inference.text.Tokenizer;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Safetensors;

/**
 * The quick preset's weights, downloaded as the program does it, against what Hugging Face's
 * transformers computes with them.
 */
@Tag("real-data")
class RealWeightsTest {
  private static final int WIDTH = 224;
  private static final int HEIGHT = 126;

  @Test
  void dinov2MatchesTransformers() {
    byte[] picture = new byte[WIDTH * HEIGHT * 3];
    for (int i = 0; i < picture.length; i++) {
      picture[i] = (byte) (i * 7 + i / (WIDTH * 3) * 13);
    }

    try (Loaded<Dinov2> dino = Dinov2.load(folder(Pretrained.DINOV2_SMALL));
        Scope scope = Scope.open()) {
      FrameEncoder encoder =
          new FrameEncoder(dino.network(), new Sampling(1, WIDTH, HEIGHT), () -> "test");
      float[] features = encoder.encode(Tensors.ofBytes(picture, 1, HEIGHT, WIDTH, 3)).toFloats();

      assertThat(everyNth(features, 96))
          .containsExactly(
              new double[] {
                3.3737006,
                3.0887966,
                -2.3486452,
                -0.7084712,
                2.3751297,
                2.3174684,
                -0.6829969,
                0.0421247
              },
              within(1e-4));
    }
  }

  @Test
  void miniLmMatchesTransformers() {
    BertEncoder encoder = new BertEncoder(folder(Pretrained.MINILM));

    try (Scope scope = Scope.open()) {
      float[] features = encoder.encode(List.of("The clipper closes the cystic duct.")).toFloats();

      assertThat(everyNth(features, 48))
          .containsExactly(
              new double[] {
                0.0280339,
                0.0279915,
                -0.0266363,
                -0.0483215,
                0.0386939,
                0.0626443,
                0.0522909,
                -0.0616645
              },
              within(1e-4));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DINOV2_SMALL", "XCLIP_BASE"})
  void aClipEncoderMatchesTransformers(Pretrained weights) throws IOException {
    try (FrozenEncoder encoder = ClipEncoders.open(folder(weights));
        Scope scope = Scope.open()) {
      assertAsRecorded(weights, encoder.encode(pattern(encoder.span(), encoder.sampling())));
    }
  }

  @Test
  void smolLm2MatchesTransformers() throws URISyntaxException {
    record Expected(List<Integer> chat, List<Integer> greedy, List<Integer> beam) {}
    Path recorded = Path.of(RealWeightsTest.class.getResource("/reference/smollm2").toURI());
    Expected expected = ModelJson.read(recorded.resolve("expected.json"), Expected.class);
    try (Scope scope = Scope.open();
        Safetensors logits = Safetensors.open(recorded.resolve("expected.safetensors"));
        PretrainedLanguage model =
            PretrainedLanguage.open(
                folder(Pretrained.SMOLLM2_135M),
                MemoryBudget.mainMemory(),
                MemoryBudget.Use.DRAFTING)) {
      Tokenizer tokenizer = model.tokenizer();
      Decoder decoder = model.decoder();
      int[] chat =
          Stream.of(
                  tokenizer.opening(),
                  tokenizer.encode("Assess the skill shown in this video."),
                  tokenizer.closing())
              .flatMapToInt(Arrays::stream)
              .toArray();
      Tensor prompt = decoder.embed(chat);
      Tensor last = decoder.states(prompt).slice(1, chat.length - 4, chat.length);

      assertThat(Arrays.stream(chat).boxed()).isEqualTo(expected.chat());
      assertThat(everyNth(decoder.logits(last).toFloats(), 16))
          .containsExactly(everyNth(logits.read("logits").toFloats(), 1), within(1e-3));
      assertThat(Decoding.greedy().write(decoder, tokenizer, prompt, 40, tokens -> {}))
          .isEqualTo(expected.greedy());
      assertThat(Decoding.beam(4).write(decoder, tokenizer, prompt, 40, tokens -> {}))
          .isEqualTo(expected.beam());
    }
  }

  @Test
  void aByteAWeightKeepsPerplexityWithinTwoPercent() {
    Path folder = folder(Pretrained.SMOLLM2_135M);

    try (Scope scope = Scope.open();
        Parameters zero = Parameters.fresh();
        PretrainedLanguage exact =
            PretrainedLanguage.open(folder, MemoryBudget.mainMemory(), MemoryBudget.Use.DRAFTING);
        PretrainedLanguage compact =
            PretrainedLanguage.compact(
                folder, MemoryBudget.mainMemory(), new Lora(zero, 1, 1, 0))) {
      String reports =
          IntStream.rangeClosed(1, 8)
              .mapToObj(n -> new Drill(5, n).assessment().narrative())
              .collect(Collectors.joining(" "));
      double before = perplexity(exact, reports);
      double after = perplexity(compact, reports);
      System.out.printf("Perplexity %.3f exact, %.3f with a byte a weight%n", before, after);
      assertThat(after).isCloseTo(before, within(0.02 * before));
    }
  }

  private static double perplexity(PretrainedLanguage model, String text) {
    int[] tokens = Arrays.copyOf(model.tokenizer().encode(text), 513);
    Decoder decoder = model.decoder();
    Tensor logits = decoder.logits(decoder.states(decoder.embed(Arrays.copyOf(tokens, 512))));
    return Math.exp(
        Losses.crossEntropy(logits.reshape(512, -1), Arrays.copyOfRange(tokens, 1, 513)).item());
  }

  @Test
  void sur40kStartsAsTheVitIs() throws IOException {
    Sampling size = new Sampling(4, 224, 224);
    try (Scope scope = Scope.open();
        Parameters parameters = Parameters.fresh()) {
      Sur40k encoder = new Sur40k(parameters, new Vivit.Config(size, 16, 768, 12, 12, 2));

      encoder.startFrom(folder(Pretrained.VIT_BASE));

      assertAsRecorded(
          Pretrained.VIT_BASE, encoder.tubelets(pattern(1, size).expand(2, 224, 224, 3)));
    }
  }

  /** The pictures that {@code make_encoder_fixtures.py} draws. */
  private static Tensor pattern(int count, Sampling size) {
    byte[] pixels = new byte[count * size.bytesPerPicture()];
    for (int at = 0; at < pixels.length; at++) {
      int x = at / 3 % size.width();
      int y = at / 3 / size.width() % size.height();
      pixels[at] =
          (byte) (11 * (at / size.bytesPerPicture()) + y * (at % 3 + 1) + x * y / 64 + 2 * x);
    }
    return Tensors.ofBytes(pixels, count, size.height(), size.width(), 3);
  }

  private static void assertAsRecorded(Pretrained weights, Tensor features) throws IOException {
    try (InputStream recorded =
        RealWeightsTest.class.getResourceAsStream("/reference/real-encoders.json")) {
      JsonNode expected = new ObjectMapper().readTree(recorded).get(weights.repository());
      assertThat(everyNth(features.toFloats(), 1))
          .containsExactly(
              expected.valueStream().mapToDouble(JsonNode::asDouble).toArray(), within(1e-4));
    }
  }

  private static Path folder(Pretrained weights) {
    return Objects.requireNonNull(
        new PretrainedWeights(Home.locate().downloads(), System.getenv())
            .obtain(List.of(weights), asked -> true, (activity, fraction) -> {})
            .get(weights));
  }

  private static double[] everyNth(float[] values, int step) {
    return IntStream.range(0, values.length / step).mapToDouble(i -> values[i * step]).toArray();
  }
}
