package org.preceptor.inference.httnet;

import java.util.List;
import java.util.OptionalInt;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.train.EncoderPretraining;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Schedule;

/** The settings that say where a phase model's frame features come from. */
sealed interface FrameRecipe {
  Rate rate();

  /** The samples in each of HTT-Net's steps. */
  default int stride() {
    return 1;
  }

  /** The rate of HTT-Net's steps. */
  default Rate stepRate() {
    return new Rate(rate().perSecond() / stride());
  }

  /**
   * A frozen encoder's patches, read by a {@link PatchHead}.
   *
   * @param sampling its size is that to which the endoscope's picture is brought
   * @param mostPictures how many of a case's pictures training looks at
   * @param phaseWeight how much the head's own view of the phase counts, beside HTT-Net's 1
   */
  record Patchwise(
      Sampling sampling,
      int stride,
      int mostPictures,
      int headWidth,
      int batch,
      Schedule schedule,
      double phaseWeight)
      implements FrameRecipe {
    @Override
    public Rate rate() {
      return sampling.rate();
    }

    /** The rate at which training looks at a case. */
    Rate trainingRate(long durationMicros) {
      return new Rate(
          rate().perSecond() / Math.ceil((double) rate().count(durationMicros) / mostPictures));
    }
  }

  /** A source that pools each picture into one feature. */
  sealed interface Pictures extends FrameRecipe {
    Sampling sampling();

    @Override
    default Rate rate() {
      return sampling().rate();
    }
  }

  /** A table from elsewhere. */
  record Imported(Rate rate) implements FrameRecipe {}

  /** DINOv2-small, frozen and pooled. */
  record Frozen(Sampling sampling) implements Pictures {
    FrameEncoder encoder(Dinov2 network) {
      return new FrameEncoder(
          network, sampling, Pretrained.DINOV2_SMALL.weightsSha256()::orElseThrow);
    }
  }

  /** A small ConvNeXtV2 that is taught on the project's phases and then frozen. */
  record FromScratch(
      Sampling sampling, List<ConvNeXtV2.Stage> layout, EncoderPretraining.Config config)
      implements Pictures {}

  /** A pretrained ConvNeXtV2 that is trained with HTT-Net, {@code chunk} frames at a time. */
  record Joint(Sampling sampling, int chunk) implements Pictures {}

  /** {@code ownSide} is that of the pictures for which the user's own encoder was made. */
  static FrameRecipe read(
      Hyperparameters settings,
      Preset preset,
      boolean imported,
      OptionalInt ownSide,
      PhaseRecipe.Extent extent) {
    double rate =
        settings.real("frames.rate", preset == Preset.TINY && !imported ? 2 : 1, 0.05, 30);
    if (imported) {
      return new Imported(new Rate(rate));
    }
    return switch (preset) {
      case QUICK ->
          settings.flag(BaseWeights.POOLED, false)
              ? new Frozen(
                  new Sampling(
                      rate,
                      settings.multiple("frames.width", 224, 14, 1036),
                      settings.multiple("frames.height", 126, 14, 1036)))
              : patchwise(settings, rate, ownSide, extent);
      case TINY -> taught(settings, rate, extent.cases());
      case PAPER ->
          new Joint(
              new Sampling(
                  rate,
                  settings.whole("frames.width", 384, 32, 1024),
                  settings.whole("frames.height", 216, 32, 1024)),
              settings.whole("frames.chunk", 8, 1, 1024));
    };
  }

  private static Patchwise patchwise(
      Hyperparameters settings, double rate, OptionalInt ownSide, PhaseRecipe.Extent extent) {
    Sampling sampling =
        ownSide.isPresent()
            ? new Sampling(
                rate,
                settings.whole("frames.width", ownSide.getAsInt(), 8, 1036),
                settings.whole("frames.height", ownSide.getAsInt(), 8, 1036))
            : new Sampling(
                rate,
                settings.multiple("frames.width", 252, 14, 1036),
                settings.multiple("frames.height", 196, 14, 1036));
    // A typical operation comes to about 500 steps.
    int stride = (int) Math.max(1, Math.min(8, Math.round(extent.seconds() * rate / 500)));
    boolean units = extent.withUnits() > 0;
    // HTT-Net knows little but the clock until it has seen the units of many operations.
    double phaseWeight = !units ? 2 : extent.withUnits() < ModelCard.FEW_CASES ? 1 : 0.3;
    return new Patchwise(
        sampling,
        settings.whole("network.stride", stride, 1, 64),
        settings.whole("frames.most", 1500, 16, 1_000_000),
        settings.whole("head.width", 96, 4, 1024),
        settings.whole("head.batch", 32, 1, 512),
        settings.schedule(
            "head",
            Schedule.stepsFor(extent.filmed(), 60, 300, 3000),
            extent.fineTuning() ? 1e-3 : 3e-3,
            0.3),
        settings.real("head.phaseWeight", phaseWeight, 0, 100));
  }

  private static FromScratch taught(Hyperparameters settings, double rate, int cases) {
    int width = settings.whole("encoder.width", 16, 4, 128);
    return new FromScratch(
        new Sampling(
            rate,
            settings.multiple("frames.width", 112, 16, 1024),
            settings.multiple("frames.height", 64, 16, 1024)),
        List.of(
            new ConvNeXtV2.Stage(1, width),
            new ConvNeXtV2.Stage(1, 2 * width),
            new ConvNeXtV2.Stage(2, 4 * width)),
        new EncoderPretraining.Config(
            settings.schedule("encoder", Schedule.stepsFor(cases, 20, 500, 2500), 3e-3, 0.05),
            settings.whole("encoder.batch", 32, 1, 512),
            1,
            1));
  }
}
