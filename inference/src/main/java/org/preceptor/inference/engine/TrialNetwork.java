package org.preceptor.inference.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.Sur40k;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.higata.AdapterTrial;
import org.preceptor.inference.httnet.HttNetTrial;
import org.preceptor.inference.nn.AdamW;
import org.preceptor.inference.nn.CompactLayers;
import org.preceptor.inference.nn.FrozenLayers;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.HalfPrecision;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Architecture;
import org.preceptor.inference.text.BertTrial;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Decoding;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.Tokenizer;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.whisper.WhisperTrial;

/**
 * A network for {@link DeviceCheck}. It has a published one's shape and noise for weights, so that
 * nothing is downloaded.
 */
record TrialNetwork(String name, String unit, Builder builder) {
  private static final int FRAMES = 8;
  private static final int TOKENS = 16;
  private static final int STEPS = 4;
  private static final int STEPS_IN_TIME = 64;

  interface Builder {
    /** If not {@code exact}, it rounds as it does in real work on the device in use. */
    Built build(Parameters weights, boolean exact);
  }

  /**
   * A network on a device.
   *
   * @param round does some work to be timed, and says how many units that was
   */
  record Built(Supplier<float[]> result, IntSupplier round) {}

  /** One of each kind of network that Preceptor runs. */
  static List<TrialNetwork> fullSize() {
    return all(14, Integer.MAX_VALUE, 49_152);
  }

  /** For pictures of so many {@code patches} a side, with no stack deeper than {@code deepest}. */
  static List<TrialNetwork> all(int patches, int deepest, int vocabulary) {
    int depth = Math.min(12, deepest);
    var small = new Dinov2.Config(384, depth, 6, 4, 14 * patches, 14, 1e-6);
    List<ConvNeXtV2.Stage> tiny =
        IntStream.range(0, 4)
            .mapToObj(at -> new ConvNeXtV2.Stage(Math.min(at == 2 ? 9 : 3, deepest), 96 << at))
            .toList();
    int side = 16 * patches;
    Sampling sampling = new Sampling(1, side, side);
    var clips = new Vivit.Config(sampling, FRAMES, 768, 12, depth, Math.min(2, deepest));
    return List.of(
        encoder(
            "DINOv2-S",
            14 * patches,
            (weights, exact) ->
                new Dinov2(
                        weights,
                        small,
                        exact
                            ? FrozenLayers.EXACT
                            : FrozenLayers.whereFaster(weights.at("rounded")))
                    ::patchTokens),
        encoder("ConvNeXtV2-T", side, (weights, exact) -> new ConvNeXtV2(weights, tiny)),
        encoder("ViViT-B", side, (weights, exact) -> new Sur40k(weights, clips)::encode),
        language(vocabulary, Math.min(30, deepest)),
        reader(
            "HTT-Net",
            "frames",
            weights -> new HttNetTrial(weights, 384),
            STEPS_IN_TIME,
            patches,
            patches,
            384),
        reader(
            "Hi-GaTA's adapter",
            "clips",
            weights -> new AdapterTrial(weights, 768),
            STEPS_IN_TIME,
            768),
        bert(Math.min(6, deepest)),
        whisper(Math.min(6, deepest), patches),
        training(new Vivit.Config(sampling, FRAMES, 64, 2, 1, 1)));
  }

  /** The same values for a name on any device, about as large as fresh weights. */
  static Tensor noise(String name, int... shape) {
    int inputs = Arrays.stream(shape).skip(1).reduce(1, Math::multiplyExact);
    float bound = (float) (1 / Math.sqrt(inputs));
    SplittableRandom random = new SplittableRandom(name.hashCode());
    float[] values = new float[shape[0] * inputs];
    for (int at = 0; at < values.length; at++) {
      values[at] = bound * (2 * random.nextFloat() - 1);
    }
    return Tensors.of(values, shape);
  }

  private static Tensor pictures(int side) {
    return noise("pictures", FRAMES * side * side * 3).reshape(FRAMES, side, side, 3);
  }

  private static TrialNetwork encoder(
      String name, int side, BiFunction<Parameters, Boolean, Layer> make) {
    return new TrialNetwork(
        name,
        "frames",
        (weights, exact) -> {
          Layer network = make.apply(weights, exact);
          Tensor pictures = pictures(side);
          Supplier<Tensor> features = () -> network.apply(pictures);
          return counting(
              FRAMES,
              () -> exact ? features.get().toFloats() : HalfPrecision.whereFaster(features));
        });
  }

  /** A network that reads a sequence of the given shape, with time along its first axis. */
  private static TrialNetwork reader(
      String name, String unit, Function<Parameters, Layer> make, int... shape) {
    return new TrialNetwork(
        name,
        unit,
        (weights, exact) -> {
          Layer network = make.apply(weights);
          Tensor sequence =
              noise("sequence", Arrays.stream(shape).reduce(1, Math::multiplyExact)).reshape(shape);
          return counting(shape[0], () -> network.apply(sequence).toFloats());
        });
  }

  private static TrialNetwork bert(int depth) {
    return new TrialNetwork(
        "MiniLM",
        "tokens",
        (weights, exact) -> {
          BertTrial bert = new BertTrial(weights, depth);
          return counting(BertTrial.TOKENS, () -> bert.read().toFloats());
        });
  }

  private static TrialNetwork whisper(int depth, int seconds) {
    return new TrialNetwork(
        "Whisper",
        "seconds of sound",
        (weights, exact) ->
            counting(seconds, new WhisperTrial(weights, depth, seconds, exact)::hear));
  }

  private static TrialNetwork language(int vocabulary, int depth) {
    List<Double> turns = IntStream.range(0, 32).mapToObj(at -> Math.pow(1e5, -at / 32.0)).toList();
    var traits = Set.of(Architecture.Trait.TIED_HEAD);
    var shape =
        new Architecture(vocabulary, 576, depth, 9, 3, 1536, 1e-5, turns, traits, Optional.empty());
    return new TrialNetwork(
        "SmolLM2-135M",
        "tokens",
        (weights, exact) -> {
          Decoder decoder =
              exact || !CompactLayers.drafting().isCompact()
                  ? Decoder.of(weights, shape)
                  : Decoder.compact(weights, shape, new Lora(weights.at("lora"), 1, 0, 0));
          Tensor prompt = decoder.embed(2, 3, 5, 7);
          Tokenizer words = new WordTokenizer(List.of());
          return new Built(
              () -> decoder.logits(decoder.states(prompt)).toFloats(),
              () -> Decoding.greedy().write(decoder, words, prompt, TOKENS, sure -> {}).size());
        });
  }

  private static TrialNetwork training(Vivit.Config size) {
    return new TrialNetwork(
        "training a small ViViT",
        "steps",
        (weights, exact) -> {
          Sur40k network = new Sur40k(weights, size);
          Tensor pictures = pictures(size.sampling().width());
          return counting(
              STEPS, () -> fallsOfLoss(weights, () -> network.encode(pictures).square().mean()));
        });
  }

  /** How far each step lowers the loss, which is nothing if the gradients do not arrive. */
  private static float[] fallsOfLoss(Parameters weights, Supplier<Tensor> loss) {
    try (Gradients gradients = new Gradients(weights.trainable().values());
        AdamW optimiser = new AdamW(gradients, 0, 1)) {
      float[] falls = new float[STEPS];
      for (int step = 0; step < STEPS; step++) {
        float before = gradients.of(loss);
        optimiser.step(1e-3);
        falls[step] = before - Scope.tidy(loss).item();
      }
      return falls;
    }
  }

  private static Built counting(int units, Supplier<float[]> result) {
    return new Built(
        result,
        () -> {
          float[] unused = result.get();
          return units;
        });
  }
}
