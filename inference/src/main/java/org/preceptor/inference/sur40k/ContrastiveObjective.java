package org.preceptor.inference.sur40k;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.EpochSampler;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;
import org.preceptor.inference.train.TrainValidation;

/** Teaches an encoder to know two views of one clip from views of the batch's other clips. */
final class ContrastiveObjective implements Stage.Objective {
  private static final int VALIDATION_BATCHES = 4;

  private final Layer network;
  private final EncoderRecipe recipe;
  private final ClipLoader clips;
  private final TrainValidation<VideoChunk> minutes;

  /** {@code network} is the encoder with its projection head. */
  ContrastiveObjective(
      Layer network, EncoderRecipe recipe, ClipLoader clips, TrainValidation<VideoChunk> minutes) {
    this.network = network;
    this.recipe = recipe;
    this.clips = clips;
    this.minutes = minutes;
  }

  /**
   * Symmetric InfoNCE (eq. 1), of [2 × clips, width] in which a clip's two views are neighbours.
   */
  static Tensor loss(Tensor projections, double temperature) {
    int[] own = IntStream.range(0, projections.size(0) / 2).toArray();
    Tensor pairs = projections.normalised().reshape(own.length, 2, -1);
    Tensor first = pairs.slice(1, 0, 1).reshape(own.length, -1);
    Tensor second = pairs.slice(1, 1, 2).reshape(own.length, -1);
    Tensor logits = first.matmul(second.transpose(0, 1)).times(1 / temperature);
    return Losses.crossEntropy(logits, own)
        .plus(Losses.crossEntropy(logits.transpose(0, 1), own))
        .times(0.5);
  }

  @Override
  public float accumulate(Step step) {
    List<byte[]> views = views(step.nextBatch(minutes.training(), minutesInBatch()), step.random());
    List<Supplier<Tensor>> chunks =
        chunks(views, step.atOnce(Math.min(views.size(), recipe.atOnce())));
    return chunks.size() == 1
        ? step.gradients().of(() -> loss(chunks.get(0).get(), recipe.temperature()))
        : step.gradients().inChunks(chunks, projections -> loss(projections, recipe.temperature()));
  }

  @Override
  public OptionalDouble validationError() {
    return minutes.validation().isEmpty()
        ? OptionalDouble.empty()
        : IntStream.range(0, VALIDATION_BATCHES).mapToDouble(this::validationLoss).average();
  }

  private double validationLoss(int batch) {
    List<VideoChunk> dealt =
        new EpochSampler<>(minutes.validation(), 0).batchAt(batch, minutesInBatch());
    try (Scope scope = Scope.open()) {
      List<Supplier<Tensor>> chunks = chunks(views(dealt, new Random(batch)), recipe.atOnce());
      return loss(
              Tensors.concat(0, chunks.stream().map(Scope::tidy).toList()), recipe.temperature())
          .item();
    }
  }

  private int minutesInBatch() {
    return (recipe.batch() + recipe.siblings() - 1) / recipe.siblings();
  }

  private List<byte[]> views(List<VideoChunk> dealt, Random random) {
    // In a small corpus a minute is dealt more than once, and all its windows must still differ.
    Map<VideoChunk, Integer> wanted = new LinkedHashMap<>();
    for (int clip = 0; clip < recipe.batch(); clip++) {
      wanted.merge(dealt.get(clip / recipe.siblings()), 1, Integer::sum);
    }
    List<ClipLoader.Window> windows = new ArrayList<>();
    wanted.forEach(
        (minute, count) -> {
          for (int first : minute.draw(count, random).toArray()) {
            List<AugmentedView> two =
                List.of(
                    AugmentedView.draw(recipe.augmentation(), random),
                    AugmentedView.draw(recipe.augmentation(), random));
            windows.add(new ClipLoader.Window(minute.footage(), first, two));
          }
        });
    return clips.read(windows);
  }

  private List<Supplier<Tensor>> chunks(List<byte[]> views, int size) {
    List<Supplier<Tensor>> chunks = new ArrayList<>();
    for (int first = 0; first < views.size(); first += size) {
      List<byte[]> some = views.subList(first, Math.min(views.size(), first + size));
      chunks.add(() -> network.apply(clips.pictures(some)));
    }
    return chunks;
  }
}
