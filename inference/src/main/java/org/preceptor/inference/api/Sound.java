package org.preceptor.inference.api;

import java.nio.FloatBuffer;

/** One channel of sound, which is read once from its start to its end. */
public interface Sound {
  int SAMPLES_PER_SECOND = 16_000;

  /** Fills as much of the buffer as there is sound left for, with samples from -1 to 1. */
  void read(FloatBuffer into);

  /** Roughly how much of it has been read, from 0 to 1. */
  double fractionRead();

  /** Sound that is held in memory. */
  static Sound of(float[] samples) {
    FloatBuffer rest = FloatBuffer.wrap(samples);
    return new Sound() {
      @Override
      public void read(FloatBuffer into) {
        int count = Math.min(into.remaining(), rest.remaining());
        into.put(samples, rest.position(), count);
        rest.position(rest.position() + count);
      }

      @Override
      public double fractionRead() {
        return (double) rest.position() / Math.max(1, samples.length);
      }
    };
  }
}
