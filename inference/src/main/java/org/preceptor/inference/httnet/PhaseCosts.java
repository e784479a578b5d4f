package org.preceptor.inference.httnet;

import java.util.List;
import org.preceptor.inference.api.Cost;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.train.NetworkSize;
import org.preceptor.inference.train.TrainValidation;

/**
 * Reckons what the {@link PhaseStages} will take.
 *
 * @param frames how many steps each case has
 * @param pictures how many a patch head is taught from
 */
record PhaseCosts(
    PhaseRecipe recipe, TrainValidation<Integer> frames, int pictures, int importedWidth) {
  /** A downloaded backbone's shape is not known until it is here, so the usual one stands in. */
  private static final List<ConvNeXtV2.Stage> CONVNEXT_TINY =
      List.of(
          new ConvNeXtV2.Stage(3, 96),
          new ConvNeXtV2.Stage(3, 192),
          new ConvNeXtV2.Stage(9, 384),
          new ConvNeXtV2.Stage(3, 768));

  private static final int DINO_PATCH = 14;
  private static final int DINO_WIDTH = 384;
  private static final int DINO_DEPTH = 12;
  private static final int PICTURES_AT_ONCE = 16;

  /** HTT-Net-F reads the memory for each frame, not for each segment. */
  private static final double LIVE_FACTOR = 2;

  RunOutline.Workload workload() {
    if (recipe.frames() instanceof FrameRecipe.Seeing seeing) {
      NetworkSize dino = dino(seeing.sampling());
      double cells = patches(seeing.sampling());
      double weights = (double) DINO_WIDTH * seeing.headWidth();
      NetworkSize head =
          new NetworkSize(
              new Cost(30, 2 * cells * weights, cells * (DINO_WIDTH + 8.0 * seeing.headWidth())),
              weights);
      Cost learning =
          seeing
              .schedule()
              .cost(head.step(seeing.batch()), Cost.NONE)
              .plus(head.pass().batched(pictures))
              .plus(networks(1));
      return workload(
          dino.pass().batched(pictures),
          learning,
          DINO_WIDTH,
          dino.memoryToRun(PICTURES_AT_ONCE) + head.memoryToTrain(seeing.batch()));
    }
    if (recipe.frames() instanceof FrameRecipe.Frozen frozen) {
      NetworkSize dino = dino(frozen.sampling());
      return workload(
          encoding(dino, frames.all()),
          networks(DINO_WIDTH),
          DINO_WIDTH,
          dino.memoryToRun(PICTURES_AT_ONCE));
    }
    if (recipe.frames() instanceof FrameRecipe.Taught taught) {
      NetworkSize encoder = NetworkSize.convNeXt(taught.layout(), taught.sampling());
      int width = taught.layout().get(taught.layout().size() - 1).width();
      Cost learning =
          taught
              .config()
              .cost(encoder, !frames.validation().isEmpty())
              .plus(encoding(encoder, frames.all()))
              .plus(networks(width));
      return workload(Cost.NONE, learning, width, encoder.memoryToTrain(taught.config().cases()));
    }
    if (recipe.frames() instanceof FrameRecipe.Joint joint) {
      return jointly(joint);
    }
    return workload(Cost.NONE, networks(importedWidth), importedWidth, 0);
  }

  private static NetworkSize dino(Sampling size) {
    return NetworkSize.transformer(patches(size) + 1, DINO_WIDTH, DINO_DEPTH)
        .plus(NetworkSize.pictures(size, 1));
  }

  private static double patches(Sampling size) {
    return (double) size.width() * size.height() / (DINO_PATCH * DINO_PATCH);
  }

  private RunOutline.Workload jointly(FrameRecipe.Joint joint) {
    NetworkSize encoder = NetworkSize.convNeXt(CONVNEXT_TINY, joint.sampling());
    int width = CONVNEXT_TINY.get(CONVNEXT_TINY.size() - 1).width();
    // Each chunk goes forward once for the loss, and again for its gradients.
    Cost step = encoder.pass().batched(clip()).times(4).plus(encoder.step(0));
    Cost learning =
        recipe
            .schedule()
            .cost(step, encoding(encoder, frames.validation()))
            .plus(encoding(encoder, frames.all()))
            .plus(networks(width));
    return workload(Cost.NONE, learning, width, encoder.memoryToTrain(joint.chunk()));
  }

  private RunOutline.Workload workload(
      Cost watching, Cost learning, int width, double encoderMemory) {
    // Fitting the standardiser and the familiarity takes a few copies of all the features.
    double features = 4.0 * Float.BYTES * width * sum(frames.all());
    return new RunOutline.Workload(
        watching,
        learning,
        recipe.frames() instanceof FrameRecipe.Imported ? 0 : 1,
        features + encoderMemory + network(width, clip()).memoryToTrain(1));
  }

  private Cost networks(int width) {
    Cost step = network(width, clip()).step(1).times(recipe.batch());
    Cost validation = network(width, clip()).pass().times(1 + sum(frames.validation()) / clip());
    return recipe
        .schedule()
        .cost(step, validation)
        .plus(
            recipe
                .online()
                .map(live -> live.cost(step, validation).times(LIVE_FACTOR))
                .orElse(Cost.NONE));
  }

  private NetworkSize network(int featureWidth, double length) {
    int width = recipe.network().width();
    int depth = recipe.network().depth();
    double weights = width * (featureWidth + (4.0 * depth + 30) * width);
    return new NetworkSize(
        new Cost(
            250 + 15.0 * depth,
            2 * length * weights,
            length * (8.0 * featureWidth + (30.0 * depth + 150) * width)),
        weights);
  }

  /** The frames that a step sees, on average. */
  private double clip() {
    return frames.training().stream()
        .mapToInt(count -> Math.min(count, recipe.clipLength()))
        .average()
        .orElseThrow();
  }

  private static Cost encoding(NetworkSize encoder, List<Integer> cases) {
    return encoder.pass().batched(sum(cases));
  }

  private static double sum(List<Integer> counts) {
    return counts.stream().mapToDouble(count -> count).sum();
  }
}
