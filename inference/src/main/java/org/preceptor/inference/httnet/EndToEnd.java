package org.preceptor.inference.httnet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Augmentation;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;
import org.preceptor.inference.train.TrainValidation;

/**
 * Trains the backbone together with HTT-Net, as the paper does. Keeping the activations of all 256
 * frames would take about 55 GB. So the features are first computed without them; the loss gives
 * the gradient at each feature; and then a few frames at a time are computed again, to carry that
 * gradient into the backbone. The gradients are the same as those of one great pass.
 */
final class EndToEnd implements Stage.Objective {
  /** A case's pictures, and what is known of them. */
  record Example(TrainingCase subject, FrameCache frameCache, FrameTruth truth) {}

  private final PhasePredictor reader;
  private final FrameEncoder encoder;
  private final PhaseRecipe recipe;
  private final ProcedureText procedure;
  private final int chunk;
  private final TrainValidation<Example> examples;
  private final PreviewCase preview;
  private final Runnable heartbeat;

  /** Kept from the last validation, since encoding a whole case again would take minutes. */
  private Optional<Timeline> specimensTimeline = Optional.empty();

  private int atOnce;

  /** {@code heartbeat} runs between chunks, so that a step of minutes can be cancelled. */
  EndToEnd(
      PhaseRecogniser model,
      PhaseRecipe recipe,
      int chunk,
      TrainValidation<Example> examples,
      PreviewCase preview,
      Runnable heartbeat) {
    this.reader = model.reader(Causality.ALLOWED);
    this.encoder = model.encoder();
    this.procedure = model.prior().procedure();
    this.recipe = recipe;
    this.chunk = chunk;
    this.atOnce = chunk;
    this.examples = examples;
    this.preview = preview;
    this.heartbeat = heartbeat;
  }

  @Override
  public float accumulate(Step step) {
    Random random = step.random();
    atOnce = step.atOnce(chunk);
    Example example = step.nextBatch(examples.training(), 1).get(0);
    int[] frames = recipe.clips().choose(example.truth().phases(), random);
    Augmentation change = Augmentation.draw(encoder.sampling().width() / 24, random);
    Function<int[], Tensor> encode =
        some -> encoder.encode(change.apply(pictures(example.frameCache(), some)));
    return step.gradients()
        .inChunks(
            chunks(frames).stream()
                .<Supplier<Tensor>>map(some -> () -> encode.apply(some))
                .toList(),
            features ->
                recipe
                    .loss()
                    .of(reader.pass(features, random), procedure, example.truth().at(frames)));
  }

  @Override
  public OptionalDouble validationError() {
    Validation validation =
        Validation.of(reader, examples.validation().stream().map(this::encoded).toList());
    specimensTimeline = validation.timelines().stream().findFirst();
    return validation.error();
  }

  @Override
  public Optional<TrainingEvent.Sample> sample() {
    return specimensTimeline.map(preview::beside);
  }

  /** Not through the cache, since these weights are about to change. */
  private PhaseObjective.Example encoded(Example example) {
    List<Tensor> features =
        chunks(IntStream.range(0, example.frameCache().length()).toArray()).stream()
            .map(some -> Scope.tidy(() -> encoder.encode(pictures(example.frameCache(), some))))
            .toList();
    Tensor all = Tensors.concat(0, features);
    return new PhaseObjective.Example(
        example.subject(),
        new Observation(all, all, List.of(), Optional.empty()),
        example.truth().phases());
  }

  private List<int[]> chunks(int[] frames) {
    return IntStream.iterate(0, first -> first < frames.length, first -> first + atOnce)
        .mapToObj(
            first -> Arrays.copyOfRange(frames, first, Math.min(frames.length, first + atOnce)))
        .toList();
  }

  private Tensor pictures(FrameCache frameCache, int[] frames) {
    heartbeat.run();
    Sampling size = encoder.sampling();
    ByteBuffer bytes = ByteBuffer.allocate(frames.length * size.bytesPerPicture());
    Arrays.stream(frames).forEach(frame -> frameCache.read(frame, 1, bytes));
    return Tensors.ofBytes(bytes.array(), frames.length, size.height(), size.width(), 3);
  }
}
