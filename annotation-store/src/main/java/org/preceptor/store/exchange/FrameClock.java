package org.preceptor.store.exchange;

import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Time;

/** Says when a file's frame numbers occur on a case's clock. */
public interface FrameClock {
  /** When a frame, counted from 0, starts to show. */
  Time startOf(long frame);

  /** Frames that are evenly spaced, {@code fps} to the second. */
  static FrameClock at(double fps) {
    if (Double.isNaN(fps) || fps < 0.001 || fps > 1000) {
      throw new BadInputException("--fps must be a number from 0.001 to 1000, such as 25.");
    }
    return frame -> Time.ofSeconds(frame / fps);
  }
}
