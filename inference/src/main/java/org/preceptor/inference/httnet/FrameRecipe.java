package org.preceptor.inference.httnet;

import java.util.List;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.train.EncoderLesson;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Settings;

/** The settings that say where a phase model's frame features come from. */
sealed interface FrameRecipe {
  Rate rate();

  /** A source that looks at pictures. */
  sealed interface Pictures extends FrameRecipe {
    Sampling sampling();

    @Override
    default Rate rate() {
      return sampling().rate();
    }
  }

  /** A table from elsewhere. */
  record Imported(Rate rate) implements FrameRecipe {}

  /** DINOv2-small, frozen. */
  record Frozen(Sampling sampling) implements Pictures {
    FrameEncoder encoder(Dinov2 network) {
      return new FrameEncoder(
          network, sampling, Pretrained.DINOV2_SMALL.weightsSha256()::orElseThrow);
    }
  }

  /** A small ConvNeXtV2 that is taught on the project's phases and then frozen. */
  record Taught(Sampling sampling, List<ConvNeXtV2.Stage> layout, EncoderLesson.Config lesson)
      implements Pictures {}

  /** A pretrained ConvNeXtV2 that is trained with HTT-Net, {@code chunk} frames at a time. */
  record Joint(Sampling sampling, int chunk) implements Pictures {}

  static FrameRecipe read(Settings settings, Preset preset, boolean imported, int cases) {
    double rate =
        settings.real("frames.rate", preset == Preset.TINY && !imported ? 2 : 1, 0.05, 30);
    if (imported) {
      return new Imported(new Rate(rate));
    }
    return switch (preset) {
      case QUICK ->
          new Frozen(
              new Sampling(
                  rate,
                  settings.multiple("frames.width", 224, 14, 1036),
                  settings.multiple("frames.height", 126, 14, 1036)));
      case TINY -> taught(settings, rate, cases);
      case PAPER ->
          new Joint(
              new Sampling(
                  rate,
                  settings.whole("frames.width", 384, 32, 1024),
                  settings.whole("frames.height", 216, 32, 1024)),
              settings.whole("frames.chunk", 8, 1, 1024));
    };
  }

  private static Taught taught(Settings settings, double rate, int cases) {
    int width = settings.whole("encoder.width", 16, 4, 128);
    return new Taught(
        new Sampling(
            rate,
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
