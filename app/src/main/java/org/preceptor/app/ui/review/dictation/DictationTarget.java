package org.preceptor.app.ui.review.dictation;

import java.util.Optional;
import java.util.OptionalInt;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.store.domain.timeline.Time;

/**
 * Where words are to go, as it was when the key went down.
 *
 * @param narrative present if they are for the narrative, and not a comment at the {@code moment}
 */
record DictationTarget(ReviewSession sitting, Time moment, Optional<Caret> narrative) {
  /** The place in the narrative where the rater is writing. */
  interface Caret {
    /** Empty once they have left the text box. */
    OptionalInt position();

    void moveTo(int position);
  }

  /** Whether it is of the same rater and case as another sitting. */
  boolean isIn(ReviewSession other) {
    return other.subject().id().equals(sitting.subject().id()) && other.rater().is(sitting.rater());
  }

  /** Such as "a comment at 12:04". */
  String inWords() {
    return narrative.isPresent() ? "your narrative" : "a comment at " + moment.clock();
  }
}
