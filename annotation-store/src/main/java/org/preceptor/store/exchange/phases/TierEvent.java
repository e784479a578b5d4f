package org.preceptor.store.exchange.phases;

import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.LaneMatching;

/**
 * What a file holds beside its phases: a point, a box, a remark, or a label of another tier.
 *
 * @param label empty for a remark, which is all note
 * @param end the same as the start for a moment
 * @param place the file and row, for errors
 * @param kept whether it becomes a comment if it fits no lane, rather than being passed over
 * @param otherTier the name of the tier that it is from, if that was not the one chosen
 */
public record TierEvent(
    String label,
    String note,
    Time start,
    Time end,
    Optional<BoundingBox> box,
    String place,
    boolean kept,
    Optional<String> otherTier) {

  public static TierEvent remark(String text, Time start, Time end) {
    return new TierEvent("", text, start, end, Optional.empty(), "", true, Optional.empty());
  }

  public static TierEvent point(String label, String note, Time moment, String place) {
    return new TierEvent(
        label, note, moment, moment, Optional.empty(), place, true, Optional.empty());
  }

  public static TierEvent boxed(String label, TimeRange range, BoundingBox box, String place) {
    return new TierEvent(
        label, "", range.start(), range.end(), Optional.of(box), place, false, Optional.empty());
  }

  /** Under the file's own word. */
  public Mark asMark() {
    return new Mark(
        LaneMatching.worded(label).lane(),
        label,
        start,
        Optional.of(end).filter(start::isBefore),
        box,
        OptionalDouble.empty(),
        MarkDetail.NONE.withNote(note));
  }

  public Comment asComment() {
    return Stretch.remark(
        label.isEmpty() || note.isEmpty() ? label + note : label + ": " + note, start, end);
  }

  /** As one of a tier that was not chosen. */
  TierEvent from(Tier other) {
    return new TierEvent(label, note, start, end, box, place, false, Optional.of(other.name()));
  }

  TierEvent after(Time delay) {
    return new TierEvent(
        label, note, start.plus(delay), end.plus(delay), box, place, kept, otherTier);
  }
}
