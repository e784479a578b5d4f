package org.preceptor.inference.httnet;

import java.util.Optional;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Settings;

/**
 * Every setting of a phase model, with each preset's defaults.
 *
 * @param batch the cases in one training step
 * @param online the schedule of HTT-Net-F, if that is trained too
 */
record PhaseRecipe(
    FrameRecipe frames,
    HttNet.Config network,
    PhasePath.Config path,
    HttNetLoss loss,
    ClipSampler clips,
    int batch,
    Schedule schedule,
    Optional<Schedule> online) {

  private static final int WHOLE_CASE = 1_000_000;

  /**
   * The size of the training set, with which some defaults grow.
   *
   * @param seconds the length of its median case
   */
  record Extent(int cases, double seconds) {
    /** Enough to read a saved model's settings, which leave nothing to a default. */
    static final Extent ANY = new Extent(1, 1);
  }

  /** The most frames that the network sees at once. */
  int clipLength() {
    return clips.clipLength();
  }

  static PhaseRecipe read(Settings settings, Preset preset, FrameRecipe frames, Extent extent) {
    boolean paper = preset == Preset.PAPER;
    int clipLength = settings.whole("network.clipLength", paper ? 256 : WHOLE_CASE, 8, WHOLE_CASE);
    double typicalFrames = Math.min(clipLength, extent.seconds() * frames.rate().perSecond());
    int steps = Schedule.stepsFor(extent.cases(), 50, 300, 1600);
    // About 30 passes over the frames, a clip at a time.
    int paperSteps =
        (int) Math.ceil(30 * extent.cases() * Math.max(1, extent.seconds() / clipLength));
    return new PhaseRecipe(
        frames,
        network(settings, paper, frames, typicalFrames),
        new PhasePath.Config(
            settings.real("path.switchCost", 4, 0, 1000),
            settings.real("path.orderWeight", 2, 0, 1000),
            settings.whole("path.shortest", 2, 1, 10_000)),
        new HttNetLoss(
            settings.real("loss.segment", 0.5, 0, 100),
            settings.real("loss.boundary", 0.2, 0, 100),
            settings.real("loss.evidence", 0.5, 0, 100),
            settings.real("loss.alignment", 0.2, 0, 100),
            settings.real("loss.labelSmoothing", paper ? 0 : 0.05, 0, 0.5)),
        new ClipSampler(
            clipLength,
            settings.real("clips.stretch", paper ? 1 : 2.5, 1, 10),
            settings.real("clips.partial", paper ? 0 : 0.15, 0, 1)),
        settings.whole("network.batch", 1, 1, 64),
        paper
            ? settings.schedule("network", paperSteps, 1e-4, 0.01)
            : settings.schedule("network", steps, 2e-3, 0.01),
        Optional.of(settings.schedule("online", steps / 2, 2e-3, 0.01))
            .filter(schedule -> settings.flag("online", true)));
  }

  private static HttNet.Config network(
      Settings settings, boolean paper, FrameRecipe frames, double typicalFrames) {
    int heads = settings.whole("network.heads", 4, 1, 32);
    int headWidth = paper ? 64 : frames instanceof FrameRecipe.Imported ? 8 : 12;
    // Deep enough to span a typical case or clip.
    int depth = (int) Math.max(4, Math.min(11, Math.log(typicalFrames) / Math.log(2)));
    return new HttNet.Config(
        settings.multiple("network.width", headWidth * heads, 2 * heads, 1024),
        settings.whole("network.depth", depth, 1, 14),
        heads,
        settings.real("network.featureDropout", paper ? 0 : 0.2, 0, 0.9),
        settings.real("network.dropout", paper ? 0.1 : 0.3, 0, 0.9),
        settings.real("network.alpha", 0.3, 0, 1),
        settings.whole("network.context", 4, 1, 64),
        settings.whole("network.topUnits", 8, 1, 1000),
        new HttNet.Parts(
            settings.flag("network.tasCon", true),
            settings.flag("network.tasCalib", true),
            settings.whole("network.levels", 3, 1, 3)));
  }
}
