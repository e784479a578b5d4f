package org.preceptor.app.video;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;

/**
 * Makes stepping back as quick as stepping on. Frames decode only forwards, so while one reader
 * serves those that it remembers, a second decodes the ones before them, and then they swap.
 */
final class LookBehind implements AutoCloseable {
  /** Half a second of a key held down, which is time enough to decode a GOP. */
  static final int REACH = 16;

  private final Errands errands = new Errands("look-behind");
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

  /**
   * Reads a frame that is likely to be asked for next, and says whether it did. It does not if that
   * would be slow, or if the frame cannot be read.
   */
  boolean anticipate(int frame, boolean forwards, Picture into) {
    try {
      if (reader.remembers(frame) || (forwards && !spent)) {
        read(frame, into);
        return true;
      }
      return false;
    } catch (BadInputException toldIfItIsAskedFor) {
      return false;
    }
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
