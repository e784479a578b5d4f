package org.preceptor.store.exchange.phases;

import java.util.Optional;
import java.util.Set;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A range under the label that a file gave it, which is not yet known to be a phase.
 *
 * @param place the file and row, for errors
 */
public record Stretch(String label, TimeRange range, String place) {
  /** What files say where nobody has labelled. */
  public static final String UNLABELLED = "Unlabelled";

  /** A comment on a range or, if that is empty, on a moment. */
  public static Comment remark(String text, Time start, Time end) {
    return new Comment(
        start, Optional.of(end).filter(start::isBefore), Comment.Kind.NOTE, Optional.empty(), text);
  }

  boolean isUnlabelled() {
    return Set.of("", "unlabelled", "unlabeled").contains(Names.key(label));
  }

  Stretch called(String other) {
    return new Stretch(other, range, place);
  }

  Comment asRemark() {
    return remark(label, range.start(), range.end());
  }
}
