package org.preceptor.inference.text;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Rotary position embedding for a run of positions. Both tables are [length, head width]. */
record Rotary(Tensor cosines, Tensor signedSines) {
  /** A frequency for each pair of a head's values, falling from one towards {@code 1 / base}. */
  static List<Double> frequencies(int headWidth, double base) {
    int half = headWidth / 2;
    return IntStream.range(0, half)
        .mapToObj(pair -> Math.pow(base, (double) -pair / half))
        .toList();
  }

  static Rotary at(int first, int length, List<Double> frequencies) {
    int half = frequencies.size();
    int width = 2 * half;
    float[] cosines = new float[length * width];
    float[] sines = new float[length * width];
    for (int pair = 0; pair < half; pair++) {
      double frequency = frequencies.get(pair);
      for (int position = 0; position < length; position++) {
        double angle = (first + position) * frequency;
        int lower = position * width + pair;
        cosines[lower] = (float) Math.cos(angle);
        cosines[lower + half] = cosines[lower];
        sines[lower] = (float) -Math.sin(angle);
        sines[lower + half] = -sines[lower];
      }
    }
    return new Rotary(Tensors.of(cosines, length, width), Tensors.of(sines, length, width));
  }

  /** Rotates [batch, heads, length, head width], pairing each half's values with the other's. */
  Tensor turn(Tensor heads) {
    return Heads.rotate(heads, cosines, signedSines);
  }
}
