package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Map;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Standardiser;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** HTT-Net from frame features on (its Fig. 2), for one clip or one whole procedure at a time. */
final class HttNet {
  /**
   * Its size and choices.
   *
   * @param depth layers of temporal context; a frame sees 2^depth - 1 frames each way
   * @param alpha the share of the semantic prior in the fused evidence (eq. 2)
   * @param context the frames on each side that TAS-Con compares
   * @param topUnits the units that a segment may attend to
   */
  record Config(
      int width,
      int depth,
      int heads,
      double dropout,
      double alpha,
      int context,
      int topUnits,
      PhasePath.Config path) {}

  /**
   * A forward pass.
   *
   * @param frames the logits of each frame's phase, [T, C]
   * @param segments the logits of each segment's phase, [M, C]
   */
  record Output(
      Tensor frames,
      Tensor segments,
      TasCon.Construction construction,
      TasCalib.Calibration calibration) {}

  private final Standardiser standardiser;
  private final SemanticMemory memory;
  private final PhasePath path;
  private final TemporalEncoder temporal;
  private final TasCon construction;
  private final TasCalib calibration;
  private final Linear frameGate;
  private final Mlp frameClassifier;
  private final Mlp segmentClassifier;

  HttNet(
      Parameters parameters,
      Config config,
      ProcedureText procedure,
      int featureWidth,
      int textWidth) {
    int width = config.width();
    int phases = procedure.phases().size();
    this.standardiser = new Standardiser(parameters.at("features"), featureWidth);
    this.memory = new SemanticMemory(parameters.at("memory"), procedure, textWidth, width);
    this.path = new PhasePath(config.path(), new TransitionTable(procedure));
    this.temporal = new TemporalEncoder(parameters.at("temporal"), featureWidth, config);
    this.construction = new TasCon(parameters.at("tas_con"), procedure, config, path);
    this.calibration = new TasCalib(parameters.at("tas_calib"), procedure, config);
    this.frameGate = new Linear(parameters.at("frame_gate"), 2 * width, width);
    this.frameClassifier = new Mlp(parameters.at("frame_classifier"), width, width, phases);
    this.segmentClassifier = new Mlp(parameters.at("segment_classifier"), width, width, phases);
  }

  /** Sets what is not learned: the encoded descriptions, and the scale of the features. */
  void prepare(Tensor descriptions, List<Tensor> trainingFeatures) {
    memory.remember(descriptions);
    standardiser.fit(trainingFeatures);
  }

  /** From the frame encoder's features, [T, feature width]. */
  Output apply(Tensor features) {
    Map<Level, Tensor> descriptions = memory.recall();
    Tensor frames = temporal.apply(standardiser.apply(features));
    TasCon.Construction built = construction.apply(frames, descriptions);
    TasCalib.Calibration calibrated =
        calibration.apply(aggregate(frames, built.segments()), descriptions);

    Tensor context = calibrated.segments().select(0, Run.owners(built.segments()));
    Tensor gate = frameGate.apply(Tensors.concat(1, frames, context)).sigmoid();
    return new Output(
        frameClassifier.apply(frames.plus(gate.times(context))), // Eq. 7.
        segmentClassifier.apply(calibrated.segments()),
        built,
        calibrated);
  }

  /** The timeline to show: the final probabilities, smoothed as TAS-Con smooths its evidence. */
  List<Run> timeline(Output output) {
    return path.decode(output.frames().softmax().toRows(), output.construction().switchRelief());
  }

  /** Eq. 3: the mean of each run's rows. */
  static Tensor aggregate(Tensor rows, List<Run> runs) {
    return Tensors.concat(
        0, runs.stream().map(run -> rows.slice(0, run.start(), run.end()).mean(0)).toList());
  }
}
