package org.preceptor.inference.higata;

import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.Vivit;
import org.preceptor.inference.text.Qwen2;
import org.preceptor.inference.train.EncoderLesson;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Settings;

/**
 * Every setting of a report model, with the tiny preset's defaults.
 *
 * @param maxTokens the longest report that is learnt from or written
 * @param prefixWeight λ of eq. 7
 * @param scoreWeight the weight of the scores' squared error in the adapter's stage
 */
record ReportRecipe(
    Vivit.Config clips,
    EncoderLesson.Config lesson,
    HiGata.Config network,
    Schedule text,
    Schedule adapter,
    Schedule lora,
    int batch,
    int maxTokens,
    double labelSmoothing,
    double prefixWeight,
    double scoreWeight) {

  /** The most words and marks that a tiny decoder knows. */
  static final int VOCABULARY_LIMIT = 8000;

  private static final int HEADS = 4;

  /** Some defaults grow with the number of training cases. */
  static ReportRecipe read(Settings settings, int cases, int vocabulary) {
    return new ReportRecipe(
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
        new EncoderLesson.Config(
            settings.schedule("encoder", Schedule.stepsFor(cases, 15, 200, 3000), 2e-3, 0.05),
            settings.whole("encoder.batch", 6, 1, 64),
            settings.whole("encoder.views", 3, 1, 32),
            settings.real("encoder.phaseWeight", 0.1, 0, 100)),
        network(settings, vocabulary),
        settings.schedule("text", Schedule.stepsFor(cases, 4, 150, 1200), 3e-3, 0.1),
        settings.schedule("adapter", Schedule.stepsFor(cases, 3, 100, 600), 1e-3, 0.05),
        settings.schedule("lora", Schedule.stepsFor(cases, 1, 50, 300), 1e-3, 0.01),
        settings.whole("batch", 8, 1, 256),
        settings.whole("maxTokens", 256, 8, 4096),
        settings.real("loss.labelSmoothing", 0.05, 0, 0.5),
        settings.real("loss.prefix", 0.02, 0, 100),
        settings.real("loss.scores", 4, 0, 100));
  }

  private static HiGata.Config network(Settings settings, int vocabulary) {
    int width = settings.multiple("decoder.width", 96, 4 * HEADS, 1024);
    return new HiGata.Config(
        new Adapter.Config(
            2 * HEADS,
            settings.real("adapter.dropout", 0.1, 0, 0.9),
            settings.flag("adapter.positions", true)),
        new Qwen2.Config(
            vocabulary,
            width,
            settings.whole("decoder.depth", 2, 1, 24),
            HEADS,
            HEADS / 2,
            2 * width,
            10_000,
            1e-6),
        settings.flag("decoder.scoreTokens", true),
        settings.whole("lora.rank", 8, 1, 256),
        settings.real("lora.alpha", 16, 0.01, 1024),
        settings.real("lora.dropout", 0.2, 0, 0.9));
  }
}
