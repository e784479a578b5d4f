package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.PhasePath;

/**
 * HTT-Net from frame features on (its Fig. 2). With a causal {@link TemporalMask}, it is HTT-Net-F.
 */
final class HttNet {
  /**
   * Its size and choices.
   *
   * @param depth layers of temporal context; together they span 2^(depth + 1) frames
   * @param alpha the share of the semantic prior in the fused evidence (eq. 2)
   * @param context the frames on each side that TAS-Con compares
   * @param topUnits the units that a segment may attend to
   */
  record Config(
      int width,
      int depth,
      int heads,
      double featureDropout,
      double dropout,
      double alpha,
      int context,
      int topUnits,
      Parts parts) {}

  /**
   * The paper's ablations. Without TAS-Con, segments are the runs of the likeliest phase; without
   * TAS-Calib, a segment is just the mean of its frames.
   *
   * @param levels how many levels of the semantic memory are used, in the order of {@link Level}
   */
  record Parts(boolean tasCon, boolean tasCalib, int levels) {}

  /**
   * A forward pass.
   *
   * @param frames the logits of the phase of each of the grouping's frames
   * @param segments the logits of each segment's phase, [M, C]
   * @param visual the logits of P^v, [T, C]
   * @param relief for each frame, the share of the cost of a change there that is waived
   * @param readings what the segments read at each level; empty without TAS-Calib
   */
  @SuppressWarnings("ArrayRecordComponent") // One value a frame, and never compared.
  record Output(
      Tensor frames,
      Tensor segments,
      Tensor visual,
      double[] relief,
      Optional<TasCon.Construction> construction,
      TemporalMask.Grouping grouping,
      Map<Level, LevelReader.Reading> readings) {}

  private final SemanticMemory memory;
  private final TemporalEncoder temporal;
  private final Linear evidence;
  private final Optional<TasCon> construction;
  private final Optional<TasCalib> calibration;
  private final Linear frameGate;
  private final Mlp frameClassifier;
  private final Mlp segmentClassifier;

  HttNet(Parameters parameters, Config config, ProcedurePrior prior, int featureWidth) {
    int width = config.width();
    int phases = prior.procedure().phases().size();
    Parts parts = config.parts();
    List<Level> levels = Level.usedBy(parts, prior.procedure());
    this.memory = new SemanticMemory(parameters.at("memory"), prior, levels, width);
    this.temporal = new TemporalEncoder(parameters.at("temporal"), featureWidth, config);
    this.evidence = new Linear(parameters.at("evidence"), width, phases);
    this.construction =
        parts.tasCon()
            ? Optional.of(new TasCon(parameters.at("tas_con"), levels, phases, config))
            : Optional.empty();
    this.calibration =
        parts.tasCalib()
            ? Optional.of(new TasCalib(parameters.at("tas_calib"), levels, config))
            : Optional.empty();
    this.frameGate = new Linear(parameters.at("frame_gate"), 2 * width, width);
    this.frameClassifier = new Mlp(parameters.at("frame_classifier"), width, width, phases);
    this.segmentClassifier = new Mlp(parameters.at("segment_classifier"), width, width, phases);
  }

  /** From standardised features, [T, feature width]. */
  Output apply(Tensor features, UnitPrior inView, TemporalMask horizon, PhasePath path) {
    Map<Level, Tensor> descriptions = memory.recall();
    Tensor frames = temporal.apply(features, horizon);
    Tensor visual = evidence.apply(frames);

    Optional<TasCon.Construction> built =
        construction.map(tasCon -> tasCon.apply(frames, visual.softmax(), descriptions, horizon));
    double[] relief = built.map(TasCon.Construction::relief).orElse(new double[frames.size(0)]);
    TemporalMask.Grouping grouping =
        horizon.group(
            frames,
            built.isPresent() ? path : path.withoutCosts(),
            built.map(TasCon.Construction::fused).orElseGet(visual::softmax).toRows(),
            relief);

    TasCalib.Calibration calibrated =
        calibration
            .map(tasCalib -> tasCalib.apply(grouping, descriptions, inView))
            .orElse(new TasCalib.Calibration(grouping.means(), Map.of()));

    Tensor own = frames.select(0, grouping.frames());
    Tensor context = calibrated.segments().select(0, grouping.owners());
    Tensor gate = frameGate.apply(Tensors.concat(1, own, context)).sigmoid();
    return new Output(
        frameClassifier.apply(own.plus(gate.times(context))), // Eq. 7.
        segmentClassifier.apply(calibrated.segments()),
        visual,
        relief,
        built,
        grouping,
        calibrated.readings());
  }
}
