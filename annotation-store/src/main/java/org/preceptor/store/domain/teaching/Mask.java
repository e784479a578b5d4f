package org.preceptor.store.domain.teaching;

import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A rectangle of a case's picture that is painted out.
 *
 * @param during when, unless it is for as long as the case lasts
 */
public record Mask(Spot topLeft, Spot bottomRight, Optional<TimeRange> during) {
  public Mask {
    if (topLeft.x() >= bottomRight.x() || topLeft.y() >= bottomRight.y()) {
      throw new BadInputException("A mask needs both a width and a height.");
    }
  }

  public Mask(Spot topLeft, Spot bottomRight) {
    this(topLeft, bottomRight, Optional.empty());
  }

  /** Whether it is there for any part of a range. */
  public boolean showsIn(TimeRange range) {
    return during.map(own -> own.within(range).isPresent()).orElse(true);
  }

  /** The mask with these opposite corners, unless they leave it no width or no height. */
  public static Optional<Mask> between(Spot one, Spot other) {
    return one.x() == other.x() || one.y() == other.y()
        ? Optional.empty()
        : Optional.of(
            new Mask(
                new Spot(Math.min(one.x(), other.x()), Math.min(one.y(), other.y())),
                new Spot(Math.max(one.x(), other.x()), Math.max(one.y(), other.y()))));
  }
}
