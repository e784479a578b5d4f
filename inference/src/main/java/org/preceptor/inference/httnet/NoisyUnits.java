package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;

/**
 * Turns units' labels into probabilities such as a patch head gives for a patient that it has never
 * seen. HTT-Net learns from these, since the head is nearly always right on its own training cases,
 * and since labels need no video.
 */
final class NoisyUnits {
  /** The mean logit of a unit that is in view lies in this range; each draw takes one. */
  private static final double[] PRESENT = {0, 3};

  private static final double[] ABSENT = {-6, -3};

  /** The head errs from step to step, for a minute on end, and for much of an operation. */
  private static final List<Drift> DRIFTS =
      List.of(new Drift(0.7, 1.55), new Drift(12, 0.9), new Drift(150, 0.9));

  /** Noise in the logit that forgets its past over so many steps. */
  private record Drift(double steps, double deviation) {
    void addTo(double[] logits, Random random) {
      double kept = Math.exp(-1 / steps);
      double noise = random.nextGaussian();
      for (int step = 0; step < logits.length; step++) {
        logits[step] += deviation * noise;
        noise = kept * noise + Math.sqrt(1 - kept * kept) * random.nextGaussian();
      }
    }
  }

  private NoisyUnits() {}

  /** As [steps][width], with zeros for the units that the truth does not record. */
  static float[][] draw(FrameTruth truth, int width, Random random) {
    float[][] probabilities = new float[truth.phases().length][width];
    new TreeMap<>(truth.units())
        .forEach(
            (unit, present) -> {
              double on = random.nextDouble(PRESENT[0], PRESENT[1]);
              double off = random.nextDouble(ABSENT[0], ABSENT[1]);
              double[] logits = new double[probabilities.length];
              Arrays.setAll(logits, step -> present.get(step) ? on : off);
              DRIFTS.forEach(drift -> drift.addTo(logits, random));
              for (int step = 0; step < logits.length; step++) {
                probabilities[step][unit] = (float) CaseReading.sigmoid(logits[step]);
              }
            });
    return probabilities;
  }
}
