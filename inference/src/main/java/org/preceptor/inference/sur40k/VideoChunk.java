package org.preceptor.inference.sur40k;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Sampling;

/**
 * About a minute of a video. The paper deals its batches from these, so that a long video counts
 * for more than a short one.
 *
 * @param first the earliest picture at which a window may start
 * @param starts how many pictures from there it may start at
 */
record VideoChunk(Footage footage, int first, int starts) {
  private static final double MICROS = 60e6;

  static int countIn(long durationMicros) {
    return (int) Math.max(1, Math.round(durationMicros / MICROS));
  }

  /**
   * Between them they hold every window of {@code frames} pictures, or one if the video is shorter.
   */
  static Stream<VideoChunk> cut(Footage footage, Sampling sampling, int frames) {
    long starts = Math.max(1, sampling.count(footage.durationMicros()) - frames + 1);
    int count = (int) Math.min(starts, countIn(footage.durationMicros()));
    return IntStream.range(0, count)
        .mapToObj(
            index -> {
              int first = (int) (index * starts / count);
              return new VideoChunk(footage, first, (int) ((index + 1) * starts / count) - first);
            });
  }

  /** Where {@code count} windows start: one at random in each equal part, so that they differ. */
  IntStream draw(int count, Random random) {
    return IntStream.range(0, count)
        .map(part -> first + (int) ((part + random.nextDouble()) * starts / count));
  }
}
