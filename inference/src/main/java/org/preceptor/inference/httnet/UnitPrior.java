package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.Run;

/**
 * Rests a segment's attention to a unit on how much of the segment has it in view.
 *
 * @param probabilities by step and unit
 * @param seen the units that those tell of. The others are attended to by their descriptions alone.
 */
@SuppressWarnings("ArrayRecordComponent") // One row a step, and never compared.
record UnitPrior(float[][] probabilities, List<Integer> seen) {
  static final UnitPrior NONE = new UnitPrior(new float[0][], List.of());

  private static final double LEAST_SHARE = 1e-3;

  /** What to add to the scores of attention, as [segments, units]. */
  Optional<Tensor> of(List<Run> segments) {
    if (seen.isEmpty()) {
      return Optional.empty();
    }
    float[][] logShares = new float[segments.size()][probabilities[0].length];
    for (int row = 0; row < logShares.length; row++) {
      Run segment = segments.get(row);
      for (int unit : seen) {
        double share =
            Arrays.stream(probabilities, segment.start(), segment.end())
                .mapToDouble(step -> step[unit])
                .average()
                .orElseThrow();
        logShares[row][unit] = (float) Math.log(LEAST_SHARE + share);
      }
    }
    return Optional.of(Tensors.ofRows(logShares));
  }
}
