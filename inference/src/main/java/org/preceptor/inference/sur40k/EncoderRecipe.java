package org.preceptor.inference.sur40k;

import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.Sur40k;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Schedule;

/**
 * Every setting of a pretraining run.
 *
 * @param frozen whether the spatial transformer keeps the weights that it starts with
 * @param siblings how many windows of a batch come from each minute of video. Telling those apart
 *     takes more than recognising the scene
 * @param atOnce how many views are worked on together, which bounds the memory
 * @param temperature τ of eq. 1
 * @param probeClips how many clips the linear probe of phases learns from
 */
record EncoderRecipe(
    Vivit.Config network,
    boolean frozen,
    int projection,
    AugmentedView.Strength augmentation,
    Schedule schedule,
    int batch,
    int siblings,
    int atOnce,
    double temperature,
    int probeClips) {

  private static final double FINAL_LEARNING_RATE = 1e-6;

  /** The length of the run grows with the {@code minutes} of video. */
  static EncoderRecipe read(Hyperparameters settings, Preset preset, int minutes) {
    Choice by = new Choice(preset);
    int heads = settings.whole("encoder.heads", by.of(12, 12, 4), 1, 64);
    int steps =
        by.of(
            Schedule.stepsFor(minutes, 2, 1000, 1_000_000),
            Schedule.stepsFor(minutes, 2, 100, 300),
            Schedule.stepsFor(minutes, 5, 200, 1500));
    Schedule schedule = settings.schedule("encoder", steps, by.of(3e-4, 3e-4, 1e-3), 0.05);
    return new EncoderRecipe(
        new Vivit.Config(
            new Sampling(
                settings.real("clips.rate", 4, 0.05, 30),
                settings.multiple("clips.width", by.of(224, 112, 96), Sur40k.PATCH, 1024),
                settings.multiple("clips.height", by.of(224, 64, 48), Sur40k.PATCH, 1024)),
            settings.multiple("clips.frames", 16, 2, 64),
            settings.multiple("encoder.width", by.of(768, 768, 64), 4 * heads, 2048),
            heads,
            settings.whole("encoder.spatialDepth", by.of(12, 4, 1), 1, 48),
            settings.whole("encoder.temporalDepth", 2, 1, 24)),
        settings.flag("encoder.frozen", preset == Preset.QUICK),
        settings.whole("projection.width", by.of(512, 512, 64), 2, 4096),
        new AugmentedView.Strength(
            settings.real("views.leastArea", by.of(0.5, 0.8, 0.8), 0.05, 1),
            settings.real("views.jitter", by.of(0.4, 0.2, 0.2), 0, 1),
            settings.real("views.grey", 0.2, 0, 1)),
        preset == Preset.PAPER ? schedule.annealedTo(FINAL_LEARNING_RATE) : schedule,
        settings.whole("batch", by.of(16, 8, 16), 2, 1024),
        settings.whole("batch.siblings", by.of(1, 4, 8), 1, 1024),
        settings.whole("batch.atOnce", by.of(2, 16, 32), 1, 2048),
        settings.real("loss.temperature", 0.1, 0.001, 10),
        settings.whole("probe.clips", by.of(400, 400, 2000), 0, 20_000));
  }

  /** The pictures that views are cut from. They are larger, so that a crop keeps its detail. */
  Sampling source() {
    Sampling view = network.sampling();
    return new Sampling(view.rate(), view.width() * 8 / 7, view.height() * 8 / 7);
  }

  private record Choice(Preset preset) {
    <T> T of(T paper, T quick, T tiny) {
      return switch (preset) {
        case PAPER -> paper;
        case QUICK -> quick;
        case TINY -> tiny;
      };
    }
  }
}
