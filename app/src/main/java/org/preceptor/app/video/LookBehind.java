package org.preceptor.app.video;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * Makes stepping back as quick as stepping on. Frames decode only forwards, so while one reader
 * serves those that it remembers, a second decodes the ones before them, and then they swap.
 */
final class LookBehind implements AutoCloseable {
  /** Half a second of a key held down, which is time enough to decode a GOP. */
  static final int REACH = 16;

  private final SerialWorker errands = SerialWorker.givingWay("look-behind");
  private FrameReader reader;
  private FrameReader spare;
  private CompletableFuture<Boolean> filled = CompletableFuture.completedFuture(false);
  private int aim = PacketIndex.NONE;

  /** Whether the reader stopped at its last frame, and would have to start again to go on. */
  private boolean spent;

  LookBehind(Recording recording) {
    reader = new FrameReader(recording);
    spare = new FrameReader(recording);
  }

  /** As {@link FrameReader#read(int, Picture)}. */
  void read(int frame, Picture into) {
    if (!reader.remembers(frame)) {
      if (spareServes(frame)) {
        FrameReader served = reader;
        reader = spare;
        spare = served;
        aim = PacketIndex.NONE;
      }
      spent = false;
    }
    reader.read(frame, into);
  }

  /** Whether a neighbour of the frame read last can be had without starting its GOP again. */
  boolean isQuick(int frame, boolean forwards) {
    return reader.remembers(frame) || (forwards && !spent);
  }

  /** Reads a distant frame sooner, by leaving both of its neighbours to {@link #prepare}. */
  void jump(int frame, Picture into) {
    reader.read(frame, other -> false, into);
    spent = true;
  }

  /** Starts on the frames just before this one, unless they are at hand. It returns at once. */
  void prepare(int frame) {
    int gap =
        IntStream.rangeClosed(1, Math.min(frame, REACH))
            .map(back -> frame - back)
            .filter(earlier -> !reader.remembers(earlier))
            .findFirst()
            .orElse(aim);
    if (gap != aim && filled.isDone()) {
      aim = gap;
      FrameReader idle = spare;
      // If it fails, so will the reader when it comes to that frame, and will say why.
      filled = errands.send(() -> idle.rememberUpTo(gap, REACH)).exceptionally(failure -> false);
    }
  }

  private boolean spareServes(int frame) {
    boolean near = aim != PacketIndex.NONE && Math.abs(frame - aim) < REACH;
    if (near && spent && frame > aim) {
      return filled.join();
    }
    return ((near && frame <= aim) || filled.isDone()) && filled.join() && spare.remembers(frame);
  }

  @Override
  public void close() {
    errands.close();
    reader.close();
    spare.close();
  }
}
