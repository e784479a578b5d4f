package org.preceptor.inference.httnet;

import java.util.List;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.Run;

/**
 * The objective of eq. 12, and the terms that the paper leaves open. Unlabelled frames add to none.
 *
 * @param segmentWeight λ_seg
 * @param boundaryWeight λ_bnd, which also weighs the matching of transitions' descriptions: the
 *     path that they steer is a hard choice, and passes them no gradient
 * @param evidenceWeight the weight of the cross-entropies of P^v and P^s
 * @param alignmentWeight the weight of pulling attention towards the descriptions that belong with
 *     a segment. Nothing in the paper's losses makes the weights mean what a reader takes them to.
 */
record HttNetLoss(
    double segmentWeight,
    double boundaryWeight,
    double evidenceWeight,
    double alignmentWeight,
    double labelSmoothing) {

  Tensor of(HttNet.Output output, ProcedureText procedure, FrameTruth truth) {
    PhaseTargets targets = new PhaseTargets(procedure, truth);
    TemporalMask.Grouping grouping = output.grouping();
    Tensor frames = entropy(output.frames(), truth.at(grouping.frames()).phases()); // Eq. 8.
    Tensor segments =
        entropy(output.segments(), targets.majorities(grouping.segments())); // Eq. 10.
    Tensor total =
        frames
            .plus(segments.times(segmentWeight))
            .plus(entropy(output.visual(), truth.phases()).times(evidenceWeight))
            .plus(alignment(output, targets).times(alignmentWeight));
    return output
        .construction()
        .map(
            built ->
                total
                    .plus(entropy(built.semantic(), truth.phases()).times(evidenceWeight))
                    .plus(boundaries(built, targets).times(boundaryWeight)))
        .orElse(total);
  }

  private Tensor entropy(Tensor logits, int[] labels) {
    return Losses.crossEntropy(logits, labels, labelSmoothing);
  }

  private static Tensor boundaries(TasCon.Construction built, PhaseTargets targets) {
    Tensor change = binary(built.change(), targets.boundaries()); // Eq. 11.
    return built
        .transitions()
        .map(logits -> change.plus(binary(logits, targets.transitions())))
        .orElse(change);
  }

  private static Tensor binary(Tensor logits, PhaseTargets.Balanced balanced) {
    return Losses.binaryCrossEntropy(logits, balanced.targets(), balanced.weights());
  }

  private static Tensor alignment(HttNet.Output output, PhaseTargets targets) {
    List<Run> segments = output.grouping().segments();
    return output.readings().entrySet().stream()
        .map(
            level -> {
              Tensor surprise =
                  level.getValue().weightsBeforeSelection().plus(1e-6).log().times(-1);
              return Losses.weightedMean(surprise, targets.related(level.getKey(), segments));
            })
        .reduce(Tensors.full(0), Tensor::plus);
  }
}
