package org.preceptor.store.exchange;

import java.util.Optional;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;

/**
 * What a file's times count from: a whole case, or one of its videos.
 *
 * @param start on the case's clock
 * @param firstFrame among the case's frames
 * @param video absent for a whole case
 */
public record CasePart(CaseLabel label, Time start, long firstFrame, Optional<VideoPart> video) {
  public static CasePart whole(CaseLabel label) {
    return new CasePart(label, Time.ZERO, 0, Optional.empty());
  }

  public boolean isOf(CaseLabel other) {
    return label.key().equals(other.key());
  }

  /** This, if it is of that case, and else all of that case. */
  public CasePart within(CaseLabel other) {
    return isOf(other) ? this : whole(other);
  }

  /** Equal for those that start at the same moment of the same case. */
  public String key() {
    return label.key() + "/" + firstFrame;
  }

  /** The clock of its own frames and times, given the case's. */
  public FrameClock on(FrameClock ofCase) {
    return firstFrame == 0
        ? ofCase
        : frame -> ofCase.startOf(firstFrame + frame).minus(ofCase.startOf(firstFrame));
  }
}
