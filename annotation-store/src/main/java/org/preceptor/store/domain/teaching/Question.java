package org.preceptor.store.domain.teaching;

import java.util.Optional;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** A moment of a case at which a quiz stops to ask the class. */
public record Question(Time moment, Kind kind) {
  /** What is asked. */
  public enum Kind {
    WHICH_PHASE("Which phase is this?"),
    WHAT_NEXT("What comes next?");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  /** The stretch of the phase that answers it, unless the track does not say. */
  public Optional<Segment> answerIn(Track track) {
    Optional<Segment> now = track.at(moment);
    return kind == Kind.WHICH_PHASE
        ? now
        : track.segments().stream()
            .filter(later -> later.start().isAfter(moment))
            .filter(later -> now.filter(each -> each.phase().equals(later.phase())).isEmpty())
            .findFirst();
  }
}
