package org.preceptor.inference.httnet;

import java.util.List;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.train.EncoderLesson;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Settings;

/**
 * Every setting of a phase model, with each preset's defaults.
 *
 * @param clipLength the most frames that one training step sees of a case
 * @param batch the cases in one training step
 */
record PhaseRecipe(
    Frames frames,
    HttNet.Config network,
    HttNetLoss loss,
    Schedule schedule,
    int clipLength,
    int batch) {

  /** Where frame features come from. */
  sealed interface Frames {
    Sampling sampling();
  }

  /** DINOv2-small, frozen. */
  record PretrainedFrames(Sampling sampling) implements Frames {}

  /** A small ConvNeXtV2 that is taught on the project's phases and then frozen. */
  record TaughtFrames(Sampling sampling, List<ConvNeXtV2.Stage> layout, EncoderLesson.Config lesson)
      implements Frames {}

  /** Some defaults grow with the number of training cases. */
  static PhaseRecipe read(Settings settings, Preset preset, int cases) {
    boolean tiny = preset == Preset.TINY;
    int heads = settings.whole("network.heads", 4, 1, 32);
    return new PhaseRecipe(
        tiny ? taughtFrames(settings, cases) : pretrainedFrames(settings),
        new HttNet.Config(
            settings.multiple("network.width", 16 * heads, heads, 1024),
            settings.whole("network.depth", tiny ? 5 : 9, 1, 14),
            heads,
            settings.real("network.dropout", tiny ? 0.3 : 0.5, 0, 0.9),
            settings.real("network.alpha", 0.3, 0, 1),
            settings.whole("network.context", 4, 1, 64),
            settings.whole("network.topUnits", 6, 1, 1000),
            new PhasePath.Config(
                settings.real("path.switchCost", 4, 0, 1000),
                settings.real("path.unlistedCost", 4, 0, 1000),
                settings.whole("path.shortest", 2, 1, 10_000))),
        new HttNetLoss(
            settings.real("loss.segment", 0.5, 0, 100),
            settings.real("loss.boundary", 0.2, 0, 100),
            settings.real("loss.evidence", 0.5, 0, 100),
            settings.real("loss.alignment", 0.2, 0, 100),
            settings.real("loss.labelSmoothing", 0.05, 0, 0.5)),
        settings.schedule("network", Schedule.stepsFor(cases, 15, 300, 1500), 2e-3, 0.01),
        settings.whole("network.clipLength", 8192, 8, 1_000_000),
        settings.whole("network.batch", 2, 1, 64));
  }

  private static Frames pretrainedFrames(Settings settings) {
    return new PretrainedFrames(
        new Sampling(
            settings.real("frames.rate", 1, 0.05, 30),
            settings.multiple("frames.width", 224, 14, 1036),
            settings.multiple("frames.height", 126, 14, 1036)));
  }

  private static Frames taughtFrames(Settings settings, int cases) {
    int width = settings.whole("encoder.width", 16, 4, 128);
    return new TaughtFrames(
        new Sampling(
            settings.real("frames.rate", 2, 0.05, 30),
            settings.multiple("frames.width", 112, 16, 1024),
            settings.multiple("frames.height", 64, 16, 1024)),
        List.of(
            new ConvNeXtV2.Stage(1, width),
            new ConvNeXtV2.Stage(1, 2 * width),
            new ConvNeXtV2.Stage(2, 4 * width)),
        new EncoderLesson.Config(
            settings.schedule("encoder", Schedule.stepsFor(cases, 20, 500, 2500), 3e-3, 0.05),
            settings.whole("encoder.batch", 32, 1, 512),
            1,
            1));
  }
}
