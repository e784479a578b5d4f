package org.preceptor.inference.sur40k;

import java.util.List;
import org.preceptor.inference.api.Cost;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.train.NetworkSize;
import org.preceptor.inference.train.TrainValidation;

/**
 * Reckons what an {@link EncoderTrainer} will take.
 *
 * @param pictures how many each video has
 * @param probed whether the videos have phases to measure the encoder by
 * @param cached whether their pictures are decoded once, and not at every step
 */
record EncoderCosts(
    EncoderRecipe recipe, TrainValidation<Integer> pictures, boolean probed, boolean cached) {
  /**
   * Cropping and tinting a byte in Java takes as long as libtorch takes to write this many values.
   */
  private static final double VALUES_FOR_A_BYTE = 25;

  /** The probe runs, and the loss is measured, both before and after. */
  private static final int TWICE = 2;

  RunOutline.Workload workload() {
    Vivit.Config config = recipe.network();
    Sampling size = config.sampling();
    NetworkSize spatial = NetworkSize.spatial(config);
    NetworkSize temporal = NetworkSize.temporal(config);
    NetworkSize whole = spatial.plus(temporal);
    Cost view =
        whole
            .pass()
            .plus(new Cost(0, 0, VALUES_FOR_A_BYTE * config.frames() * size.bytesPerPicture()));
    int views = 2 * recipe.batch();
    int atOnce = Math.min(views, recipe.atOnce());
    NetworkSize taught = recipe.frozen() ? temporal : whole;
    // In chunks, each view goes forward twice.
    Cost step =
        view.batched(views)
            .plus(taught.step(views))
            .plus(taught.pass().batched(views).times(-1))
            .plus(whole.pass().batched(views).times(atOnce < views ? 1 : 0));
    Cost validation =
        view.batched(views)
            .times(pictures.validation().isEmpty() ? 0 : ContrastiveObjective.VALIDATION_BATCHES);
    Cost probe =
        view.batched(probed ? clips(pictures.training()) + clips(pictures.validation()) : 0);
    double windows = (double) recipe.schedule().steps() * recipe.batch();
    return new RunOutline.Workload(
        Cost.NONE,
        recipe.schedule().cost(step, validation).plus(validation.plus(probe).times(TWICE)),
        cached ? 1 : windows * config.frames() / sum(pictures.all()),
        taught.memoryToTrain(atOnce) + (recipe.frozen() ? spatial.memoryToRun(atOnce) : 0));
  }

  private double clips(List<Integer> videos) {
    return Math.min(recipe.probeClips(), sum(videos) / recipe.network().frames());
  }

  private static double sum(List<Integer> counts) {
    return counts.stream().mapToDouble(count -> count).sum();
  }
}
