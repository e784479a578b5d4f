package org.preceptor.inference.train;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Teaches a tiny encoder, which starts from nothing, to tell the project's phases and scores from
 * single frames or clips. The heads that it is taught through are then thrown away.
 */
public final class EncoderPretraining implements Stage.Objective {
  private static final int VALIDATION_BATCHES = 16;
  private static final int MOST_SHIFT = 3;

  /**
   * How the encoder is taught.
   *
   * @param views the frames or clips taken from each case in a batch. A score describes a whole
   *     case, so it is predicted from their mean.
   * @param phaseWeight the weight of the phases' loss, beside the scores' weight of one
   */
  public record Config(Schedule schedule, int cases, int views, double phaseWeight) {}

  /**
   * One case's pictures and targets.
   *
   * @param phases a label for each picture
   * @param scores from -1 to 1, or NaN where unknown; empty to learn from phases alone
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and handed straight to libtorch.
  public record Instance(FrameCache frameCache, int[] phases, float[] scores) {}

  private final VideoEncoder encoder;
  private final Config config;
  private final TrainValidation<Instance> cases;

  private final int phaseCount;
  private final int scoreCount;
  private final Linear head;

  private EncoderPretraining(
      VideoEncoder encoder,
      Config config,
      TrainValidation<Instance> cases,
      int phaseCount,
      Parameters scratch) {
    this.encoder = encoder;
    this.config = config;
    this.cases = cases;

    this.phaseCount = phaseCount;
    this.scoreCount = cases.training().get(0).scores().length;
    this.head = new Linear(scratch, encoder.width(), phaseCount + scoreCount);
  }

  /** Trains {@code weights}, which are the encoder's own. */
  public static void teach(
      VideoEncoder encoder,
      Parameters weights,
      Config config,
      TrainValidation<Instance> cases,
      int phaseCount,
      TrainingLoop loop,
      Monitor monitor) {
    try (Parameters scratch = Parameters.fresh()) {
      EncoderPretraining pretraining =
          new EncoderPretraining(encoder, config, cases, phaseCount, scratch);
      List<Tensor> trained = new ArrayList<>(weights.trainable().values());
      trained.addAll(scratch.trainable().values());
      loop.run(
          new Stage("Learning what to look at", config.schedule(), trained), pretraining, monitor);
    }
  }

  @Override
  public float accumulate(Step step) {
    return step.learn(
        step.nextBatch(cases.training(), config.cases()),
        batch -> loss(batch, step.random(), true));
  }

  @Override
  public OptionalDouble validationError() {
    if (cases.validation().isEmpty()) {
      return OptionalDouble.empty();
    }
    Random same = new Random(0);
    EpochSampler<Instance> held = new EpochSampler<>(cases.validation(), 0);
    return IntStream.range(0, VALIDATION_BATCHES)
        .mapToDouble(
            i -> Scope.tidy(() -> loss(held.batchAt(i, config.cases()), same, false)).item())
        .average();
  }

  private Tensor loss(List<Instance> batch, Random chance, boolean augment) {
    int views = batch.size() * config.views();
    int[] phases = new int[views];
    FloatBuffer scores = FloatBuffer.allocate(batch.size() * scoreCount);
    List<Tensor> input = new ArrayList<>();
    for (int view = 0; view < views; view++) {
      Instance instance = batch.get(view / config.views());
      int first = chooseView(instance, chance);
      phases[view] =
          instance.phases()[Math.min(first + encoder.span() / 2, instance.phases().length - 1)];
      Tensor seen = view(instance.frameCache(), first);
      input.add(augment ? Augmentation.draw(MOST_SHIFT, chance).apply(seen) : seen);
    }
    batch.forEach(instance -> scores.put(instance.scores()));

    Tensor output = head.apply(encoder.encode(Tensors.concat(0, input)));
    Tensor phaseLoss =
        Losses.crossEntropy(output.slice(1, 0, phaseCount), phases, 0.05)
            .times(config.phaseWeight());
    if (scoreCount == 0) {
      return phaseLoss;
    }
    Tensor predicted =
        output
            .slice(1, phaseCount, phaseCount + scoreCount)
            .reshape(batch.size(), config.views(), scoreCount)
            .mean(1);
    return phaseLoss.plus(Losses.squaredError(predicted, scores.array()));
  }

  /** Where a view starts. With only phases to learn from, an unlabelled one would be wasted. */
  private int chooseView(Instance instance, Random chance) {
    int starts = Math.max(1, instance.frameCache().length() - encoder.span() + 1);
    if (scoreCount > 0) {
      return chance.nextInt(starts);
    }
    int[] labelled =
        IntStream.range(0, starts).filter(i -> instance.phases()[i] != Losses.UNLABELLED).toArray();
    return labelled.length == 0 ? 0 : labelled[chance.nextInt(labelled.length)];
  }

  private Tensor view(FrameCache frameCache, int first) {
    Sampling size = encoder.sampling();
    ByteBuffer pictures = ByteBuffer.allocate(encoder.span() * size.bytesPerPicture());
    frameCache.read(first, encoder.span(), pictures);
    return Tensors.ofBytes(pictures.array(), encoder.span(), size.height(), size.width(), 3);
  }
}
