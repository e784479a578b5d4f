package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Optional;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.path.PhasePath;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Schedule;

/**
 * Every setting of a phase model, with each preset's defaults.
 *
 * @param smoothsTheResult whether the final prediction takes a smooth path too, as TAS-Con's does
 * @param batch the cases in one training step
 * @param online the schedule of HTT-Net-F, if that is trained too
 */
record PhaseRecipe(
    FrameRecipe frames,
    HttNet.Config network,
    PhasePath.Config path,
    boolean smoothsTheResult,
    HttNetLoss loss,
    ClipSampler clips,
    int batch,
    Schedule schedule,
    Optional<Schedule> online) {

  private static final int WHOLE_CASE = 1_000_000;

  /**
   * The size of the training set, with which some defaults grow.
   *
   * @param filmed how many of its cases have video
   * @param withUnits how many have units marked
   * @param seconds the length of its median case, not counting clips
   */
  record Extent(int cases, int filmed, int withUnits, double seconds, boolean fineTuning) {
    /** Enough to read a saved model's settings, which leave nothing to a default. */
    static final Extent ANY = new Extent(1, 1, 0, 1, false);

    static Extent of(List<TrainingCase> cases, boolean fineTuning) {
      List<Long> whole =
          TrainingCase.operations(
              cases.stream().map(one -> one.input().durationMicros()).sorted().toList(),
              micros -> micros);
      return new Extent(
          cases.size(),
          (int) cases.stream().filter(one -> one.input() instanceof Footage).count(),
          (int) cases.stream().filter(one -> !one.units().isEmpty()).count(),
          whole.get(whole.size() / 2) / 1e6,
          fineTuning);
    }
  }

  /** The most frames that the network sees at once. */
  int clipLength() {
    return clips.clipLength();
  }

  static PhaseRecipe read(
      Hyperparameters settings, Preset preset, FrameRecipe frames, Extent extent) {
    boolean paper = preset == Preset.PAPER;
    int clipLength = settings.whole("network.clipLength", paper ? 256 : WHOLE_CASE, 8, WHOLE_CASE);
    double typicalFrames = Math.min(clipLength, extent.seconds() * frames.stepRate().perSecond());
    boolean sees = frames instanceof FrameRecipe.Patchwise;
    // A few cases must not undo what a parent learnt from the labels of many.
    boolean gentle = sees && extent.fineTuning();
    int steps = Schedule.stepsFor(extent.cases(), 50, sees ? 150 : 300, 1600);
    double learningRate = gentle ? 1e-4 : 2e-3;
    // Its frames are scored one by one, and its errors last longer than one.
    int changeCost = sees ? 7 * frames.stride() : 0;
    // About 30 passes over the frames, a clip at a time.
    int paperSteps =
        (int) Math.ceil(30 * extent.cases() * Math.max(1, extent.seconds() / clipLength));
    return new PhaseRecipe(
        frames,
        network(settings, paper, frames, typicalFrames),
        new PhasePath.Config(
            settings.real("path.switchCost", sees ? changeCost : 4, 0, 1000),
            settings.real("path.orderWeight", sees ? changeCost : 2, 0, 1000),
            settings.whole("path.shortest", 2, 1, 10_000)),
        settings.flag("path.final", true),
        new HttNetLoss(
            settings.real("loss.segment", 0.5, 0, 100),
            settings.real("loss.boundary", 0.2, 0, 100),
            settings.real("loss.evidence", 0.5, 0, 100),
            settings.real("loss.alignment", 0.2, 0, 100),
            settings.real("loss.labelSmoothing", paper ? 0 : 0.05, 0, 0.5)),
        new ClipSampler(
            clipLength,
            settings.real("clips.stretch", paper ? 1 : 2.5, 1, 10),
            settings.real("clips.partial", paper ? 0 : 0.15, 0, 1),
            settings.real("clips.shortest", sees ? 0.01 : 0.2, 0.001, 0.99)),
        settings.whole("network.batch", 1, 1, 64),
        paper
            ? settings.schedule("network", paperSteps, 1e-4, 0.01)
            : settings.schedule("network", steps, learningRate, 0.01),
        Optional.of(settings.schedule("online", steps / 2, learningRate, 0.01))
            .filter(schedule -> settings.flag("online", true)));
  }

  private static HttNet.Config network(
      Hyperparameters settings, boolean paper, FrameRecipe frames, double typicalFrames) {
    int heads = settings.whole("network.heads", 4, 1, 32);
    boolean sees = frames instanceof FrameRecipe.Patchwise;
    int headWidth = paper ? 64 : frames instanceof FrameRecipe.Pictures ? 12 : 8;
    // Deep enough to span a typical case or clip and, where steps are cheap, a long one.
    double span = sees ? 2 * typicalFrames : typicalFrames;
    int depth = (int) Math.max(4, Math.min(11, Math.log(span) / Math.log(2)));
    return new HttNet.Config(
        settings.multiple("network.width", headWidth * heads, 2 * heads, 1024),
        settings.whole("network.depth", depth, 1, 14),
        heads,
        settings.real("network.featureDropout", paper || sees ? 0 : 0.2, 0, 0.9),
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
