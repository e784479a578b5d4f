package org.preceptor.inference.httnet;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * What the patch head made of a case.
 *
 * @param pictures the distinct ones, in order
 * @param owners for each sample, its picture
 * @param whole whether it is a whole operation seen with hindsight, so that what is constant in it
 *     is the patient and not the moment
 */
@SuppressWarnings("ArrayRecordComponent") // One value a sample, and never compared.
record CaseReading(List<FrameReading> pictures, int[] owners, boolean whole) {
  /** A unit stays for a while, so a picture's logit is weighed with its neighbours'. */
  private static final double[] NEIGHBOURS = {1, 4, 6, 4, 1};

  /** Few units are in view for more of an operation than all but this share. */
  private static final double BACKGROUND_SHARE = 0.15;

  /** In case one is, a patient's background moves a logit by no more than this. */
  private static final double MOST_CORRECTION = 3;

  /** The neighbours of a brief appearance are very sure that it is absent, and pull it down. */
  private static final double STEADYING_BIAS = 1;

  /** The probability of each unit in a sample's own picture, as [samples][units]. */
  float[][] unitProbabilities() {
    return Arrays.stream(owners)
        .mapToObj(pictures::get)
        .map(picture -> map(picture.units(), (unit, logit) -> sigmoid(logit)))
        .toArray(float[][]::new);
  }

  /**
   * As [samples][phases]. An inflamed gallbladder looks like a raw liver bed throughout, so a whole
   * operation is read by how each frame differs from its others.
   */
  float[][] phaseLogits() {
    double[] usual = new double[pictures.get(0).phases().length];
    if (whole) {
      Arrays.setAll(
          usual,
          phase -> pictures.stream().mapToDouble(each -> each.phases()[phase]).average().orElse(0));
    }
    return Arrays.stream(owners)
        .mapToObj(pictures::get)
        .map(picture -> map(picture.phases(), (phase, logit) -> logit - usual[phase]))
        .toArray(float[][]::new);
  }

  /** As [samples, patch width]. */
  Tensor looks() {
    return Tensors.ofRows(pictures.stream().map(FrameReading::look).toArray(float[][]::new))
        .select(0, owners);
  }

  /** The logit that a unit has in this case while it is plainly absent. */
  double background(int unit) {
    return IntStream.range(0, pictures.size())
        .mapToDouble(picture -> steadied(picture, unit))
        .sorted()
        .skip((long) (BACKGROUND_SHARE * pictures.size()))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Some patients' tissue looks a little like some instrument throughout, so a whole operation's
   * backgrounds are brought to the {@code usual} ones.
   */
  Sightings sightings(Rate rate, ProcedureText procedure, List<Integer> taught, float[] usual) {
    double[] shifts = new double[usual.length];
    for (int unit : taught) {
      double excess = whole ? background(unit) - usual[unit] : 0;
      shifts[unit] = STEADYING_BIAS - Math.max(-MOST_CORRECTION, Math.min(MOST_CORRECTION, excess));
    }
    FloatBuffer values = FloatBuffer.allocate(owners.length * taught.size() * Sightings.FIELDS);
    for (int picture : owners) {
      for (int unit : taught) {
        values.put((float) sigmoid(steadied(picture, unit) + shifts[unit]));
        values.put(pictures.get(picture).places(), 2 * unit, 2);
      }
    }
    List<String> names = taught.stream().map(unit -> procedure.units().get(unit).name()).toList();
    return new Sightings(rate, names, values.array());
  }

  private double steadied(int picture, int unit) {
    double sum = 0;
    double weights = 0;
    for (int tap = 0; tap < NEIGHBOURS.length; tap++) {
      int other = picture + tap - NEIGHBOURS.length / 2;
      if (other >= 0 && other < pictures.size()) {
        sum += NEIGHBOURS[tap] * pictures.get(other).units()[unit];
        weights += NEIGHBOURS[tap];
      }
    }
    return sum / weights;
  }

  static double sigmoid(double logit) {
    return 1 / (1 + Math.exp(-logit));
  }

  private static float[] map(float[] row, ToDoubleBiFunction<Integer, Float> change) {
    float[] changed = new float[row.length];
    for (int i = 0; i < row.length; i++) {
      changed[i] = (float) change.applyAsDouble(i, row[i]);
    }
    return changed;
  }
}
