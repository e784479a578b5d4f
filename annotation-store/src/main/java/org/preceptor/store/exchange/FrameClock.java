package org.preceptor.store.exchange;

import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.table.Row;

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

  /** The rate that a file states at {@code place}. */
  static FrameClock stated(String fps, String place) {
    try {
      return at(Double.parseDouble(fps.replace(',', '.')));
    } catch (NumberFormatException | BadInputException e) {
      throw new BadInputException(
          "%s: %s is not a frame rate from 0.001 to 1000.".formatted(place, Row.quoted(fps)), e);
    }
  }

  /** The first frame that starts at or after this time. */
  default long firstFrom(Time time) {
    long low = 0;
    long high = Integer.MAX_VALUE;
    while (low < high) {
      long middle = (low + high) / 2;
      if (startOf(middle).isBefore(time)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
