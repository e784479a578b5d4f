package org.preceptor.store.exchange.phases;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A range under the label that a file gave it, which is not yet known to be a phase.
 *
 * @param place the file and row, for errors
 * @param modifiers what qualifies the label, one of which may be the phase if the label is none
 */
public record Stretch(String label, TimeRange range, String place, List<String> modifiers) {
  /** What files say where nobody has labelled. */
  public static final String UNLABELLED = "Unlabelled";

  public Stretch(String label, TimeRange range, String place) {
    this(label, range, place, List.of());
  }

  /** A comment on a range or, if that is empty, on a moment. */
  public static Comment remark(String text, Time start, Time end) {
    return new Comment(
        start, Optional.of(end).filter(start::isBefore), Comment.Kind.NOTE, Optional.empty(), text);
  }

  /** Under its label or, if that is not known, a modifier that is. Its other words are the note. */
  public TierEvent asEvent(Predicate<String> known) {
    List<String> words = Stream.concat(Stream.of(label), modifiers.stream()).distinct().toList();
    String word = words.stream().filter(known).findFirst().orElse(label);
    String note =
        words.stream().skip(1).filter(each -> !each.equals(word)).collect(Collectors.joining(", "));
    return new TierEvent(
        word, note, range.start(), range.end(), Optional.empty(), place, false, Optional.empty());
  }

  boolean isUnlabelled() {
    return Set.of("", "unlabelled", "unlabeled").contains(Names.key(label));
  }

  Stretch called(String other) {
    return new Stretch(other, range, place);
  }

  Stretch after(Time start) {
    return new Stretch(label, range.after(start), place, modifiers);
  }

  Comment asRemark() {
    return remark(label, range.start(), range.end());
  }
}
