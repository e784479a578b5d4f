package org.preceptor.store.facts;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;

/**
 * What one author saw of one label.
 *
 * @param marks each time that it was there, in order
 * @param complete whether they looked through the whole case, so that what is not marked is absent
 */
public record LabelFinding(LaneLabel what, Author by, List<Mark> marks, boolean complete) {
  /** Labels made once a second stop just short of the video's end. */
  private static final double WHOLE = 0.99;

  /** The first person's who can say. A model's counts only if no person has looked at all. */
  static Optional<LabelFinding> of(LaneLabel what, List<AuthoredMarks> authors, Time duration) {
    List<AuthoredMarks> looked =
        authors.stream().filter(each -> each.marks().labels().contains(what)).toList();
    boolean byPeople = looked.stream().anyMatch(each -> !(each.author() instanceof Author.Model));
    return looked.stream()
        .filter(each -> !(byPeople && each.author() instanceof Author.Model))
        .map(each -> by(each, what, duration))
        .filter(each -> each.isSeen() || each.complete)
        .findFirst();
  }

  private static LabelFinding by(AuthoredMarks author, LaneLabel what, Time duration) {
    MarkSet flags = author.marks().in(what.lane()).in(Mark.Layer.FLAGS);
    List<Mark> marks =
        flags.labels().contains(what)
            ? flags.marks().stream().filter(each -> each.laneLabel().equals(what)).toList()
            : author.marks().timeOf(what).ranges().stream()
                .map(range -> Mark.over(what, range))
                .toList();
    Time looked = flags.lookedFor(what, Mark.Layer.FLAGS).length();
    return new LabelFinding(
        what,
        author.author(),
        marks,
        looked.isAfter(Time.ZERO) && looked.seconds() >= WHOLE * duration.seconds());
  }

  public boolean isSeen() {
    return !marks.isEmpty();
  }

  public boolean isIn(String lane) {
    return what.lane().equals(lane);
  }

  /** Whose word it is, as the subject of a sentence. */
  String witness() {
    if (by instanceof Author.Generator) {
      return "The synthetic case's generator";
    }
    return by instanceof Author.Model ? "The model " + by.name() + " (unconfirmed)" : by.name();
  }
}
