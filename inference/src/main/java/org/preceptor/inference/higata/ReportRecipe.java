package org.preceptor.inference.higata;

import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.text.Architecture;
import org.preceptor.inference.text.Qwen2;
import org.preceptor.inference.train.EncoderPretraining;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Schedule;

/**
 * Every setting of a report model, with each preset's defaults.
 *
 * @param ownEncoder the clip encoder to teach, unless one is borrowed or features are imported
 * @param ownDecoder the decoder to teach, unless a pretrained language model writes
 */
record ReportRecipe(
    Optional<OwnEncoder> ownEncoder,
    Optional<OwnDecoder> ownDecoder,
    HiGata.Config network,
    Stages stages,
    GenerationConfig wording) {

  private static final int HEADS = 4;
  private static final int PAPER_EPOCHS = 30;

  /** Where the clip features come from, as far as that changes the recipe. */
  enum Source {
    OWN_ENCODER,
    FRAME_EVIDENCE,
    OTHER;

    static Source of(Optional<? extends BaseWeights.Origin> borrowed, boolean imported) {
      if (borrowed.isEmpty()) {
        return imported ? OTHER : OWN_ENCODER;
      }
      return borrowed.get() instanceof BaseWeights.Seeing ? FRAME_EVIDENCE : OTHER;
    }
  }

  /** A tiny clip encoder, and how it is taught. */
  record OwnEncoder(Vivit.Config config, EncoderPretraining.Config pretraining) {}

  /** A tiny decoder, and how it is taught. */
  record OwnDecoder(int width, int depth, StageConfig config) {
    /** The most words and marks that it knows. */
    static final int VOCABULARY_LIMIT = 8000;

    Architecture architecture(int vocabulary) {
      return Qwen2.tiny(vocabulary, width, depth, HEADS);
    }
  }

  /** One stage, and the cases in each of its steps. */
  record StageConfig(Schedule schedule, int batch) {}

  /**
   * The stages and their losses.
   *
   * @param scores a stage for the scores and any {@link WordTargets}, which needs no language model
   * @param longestReport the tokens of a report that are learnt from
   * @param prefixWeight λ of eq. 7
   * @param scoreWeight the weight of the scores' squared error in the adapter's stage
   * @param wordWeight the same for the prefix's distance from its {@link WordTargets}
   */
  record Stages(
      Optional<StageConfig> scores,
      StageConfig adapter,
      StageConfig lora,
      int longestReport,
      double labelSmoothing,
      double prefixWeight,
      double scoreWeight,
      double wordWeight) {}

  /** Some defaults grow with the number of training cases. */
  static ReportRecipe read(Hyperparameters settings, Preset preset, Source source, int cases) {
    return new ReportRecipe(
        source == Source.OWN_ENCODER ? Optional.of(ownEncoder(settings, cases)) : Optional.empty(),
        preset == Preset.TINY ? Optional.of(ownDecoder(settings, cases)) : Optional.empty(),
        network(settings, preset),
        stages(settings, preset, source, cases),
        GenerationConfig.read(settings, preset));
  }

  private static OwnEncoder ownEncoder(Hyperparameters settings, int cases) {
    return new OwnEncoder(
        new Vivit.Config(
            new Sampling(
                settings.real("clips.rate", 4, 0.05, 30),
                settings.multiple("clips.width", 112, 16, 1024),
                settings.multiple("clips.height", 64, 16, 1024)),
            settings.multiple("clips.frames", 16, 2, 64),
            settings.multiple("encoder.width", 64, 4 * HEADS, 1024),
            HEADS,
            settings.whole("encoder.spatialDepth", 1, 1, 24),
            settings.whole("encoder.temporalDepth", 2, 1, 24)),
        new EncoderPretraining.Config(
            settings.schedule("encoder", Schedule.stepsFor(cases, 15, 200, 3000), 2e-3, 0.05),
            settings.whole("encoder.batch", 6, 1, 64),
            settings.whole("encoder.views", 3, 1, 32),
            settings.real("encoder.phaseWeight", 0.1, 0, 100)));
  }

  private static OwnDecoder ownDecoder(Hyperparameters settings, int cases) {
    return new OwnDecoder(
        settings.multiple("decoder.width", 96, 4 * HEADS, 1024),
        settings.whole("decoder.depth", 2, 1, 24),
        config(settings, "text", Schedule.stepsFor(cases, 4, 150, 1200), 3e-3, 0.1, 8));
  }

  private static HiGata.Config network(Hyperparameters settings, Preset preset) {
    boolean paper = preset == Preset.PAPER;
    double dropout = settings.real("adapter.dropout", 0.1, 0, 0.9);
    var adapter =
        new Adapter.Config(
            2 * HEADS,
            dropout,
            settings.flag("adapter.positions", !paper),
            settings.flag("adapter.gate", true),
            settings.flag("adapter.deepening", true));
    return new HiGata.Config(
        settings.flag("adapter.pyramid", true) ? Optional.of(adapter) : Optional.empty(),
        preset == Preset.QUICK
            ? OptionalInt.of(settings.multiple("adapter.width", 96, 2 * HEADS, 4096))
            : OptionalInt.empty(),
        paper ? 0 : dropout,
        settings.flag("decoder.scoreTokens", !paper),
        settings.whole("lora.rank", 8, 1, 256),
        settings.real("lora.alpha", 16, 0.01, 1024),
        settings.real("lora.dropout", preset == Preset.QUICK ? 0 : 0.2, 0, 0.9));
  }

  private static Stages stages(Hyperparameters settings, Preset preset, Source source, int cases) {
    double scoreWeight = settings.real("loss.scores", preset == Preset.PAPER ? 0 : 4, 0, 100);
    boolean spells = preset == Preset.QUICK && source == Source.FRAME_EVIDENCE;
    double wordWeight = settings.real("loss.words", spells ? 4 : 0, 0, 100);
    return new Stages(
        preset != Preset.TINY || scoreWeight == 0 || wordWeight > 0
            ? Optional.of(
                wordWeight > 0
                    ? config(
                        settings, "scores", Schedule.stepsFor(cases, 6, 300, 1500), 2e-3, 0.05, 8)
                    : config(
                        settings, "scores", Schedule.stepsFor(cases, 3, 100, 1000), 1e-3, 0.05, 8))
            : Optional.empty(),
        switch (preset) {
          case TINY ->
              config(settings, "adapter", Schedule.stepsFor(cases, 3, 100, 600), 1e-3, 0.05, 8);
          case QUICK ->
              config(settings, "adapter", Schedule.stepsFor(cases / 4, 1, 10, 100), 3e-4, 0.05, 4);
          case PAPER -> published(settings, "adapter", cases, 8);
        },
        switch (preset) {
          case TINY ->
              config(settings, "lora", Schedule.stepsFor(cases, 1, 50, 300), 1e-3, 0.01, 8);
          case QUICK ->
              config(settings, "lora", Schedule.stepsFor(cases / 2, 3, 40, 500), 2e-3, 0.01, 4);
          case PAPER -> published(settings, "lora", cases, 4);
        },
        settings.whole("loss.tokens", 512, 8, 4096),
        settings.real("loss.labelSmoothing", 0.05, 0, 0.5),
        settings.real("loss.prefix", 0.02, 0, 100),
        scoreWeight,
        wordWeight);
  }

  /** Thirty epochs from 1e-5. The paper gives no weight decay, so it is PyTorch's default. */
  private static StageConfig published(
      Hyperparameters settings, String stage, int cases, int batch) {
    int steps = PAPER_EPOCHS * ((cases + batch - 1) / batch);
    return config(settings, stage, steps, 1e-5, 0.01, batch);
  }

  private static StageConfig config(
      Hyperparameters settings, String stage, int steps, double rate, double decay, int batch) {
    return new StageConfig(
        settings.schedule(stage, steps, rate, decay),
        settings.whole(stage + ".batch", batch, 1, 256));
  }
}
