package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_move_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.preceptor.app.video.PacketIndex.NONE;

import java.util.Arrays;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;
import org.jspecify.annotations.Nullable;

/** The frames decoded last, so that stepping back need not decode a whole GOP for each step. */
final class RecentFrames implements AutoCloseable {
  private final AVFrame[] frames;
  private final int[] numbers;
  private int oldest;

  RecentFrames(int capacity) {
    frames = new AVFrame[capacity];
    Arrays.setAll(frames, slot -> av_frame_alloc());
    numbers = new int[capacity];
    Arrays.fill(numbers, NONE);
  }

  /** Takes over the picture in {@code decoded}, in place of the oldest. */
  void take(int number, AVFrame decoded) {
    av_frame_unref(frames[oldest]);
    av_frame_move_ref(frames[oldest], decoded);
    numbers[oldest] = number;
    oldest = (oldest + 1) % frames.length;
  }

  @Nullable AVFrame find(int number) {
    for (int slot = 0; slot < frames.length; slot++) {
      if (numbers[slot] == number) {
        return frames[slot];
      }
    }
    return null;
  }

  /** The latest frame before this one, or failing that the first after it. */
  @Nullable AVFrame nearest(int number) {
    int before = Arrays.stream(numbers).filter(each -> each < number).max().orElse(NONE);
    int after = Arrays.stream(numbers).filter(each -> each > number).min().orElse(NONE);
    int nearest = before != NONE ? before : after;
    return nearest == NONE ? null : find(nearest);
  }

  void clear() {
    Arrays.stream(frames).forEach(avutil::av_frame_unref);
    Arrays.fill(numbers, NONE);
  }

  @Override
  public void close() {
    for (AVFrame frame : frames) {
      avutil.av_frame_free(frame);
    }
  }
}
