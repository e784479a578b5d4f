package org.preceptor.app.ui.review.marks;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;

/** How a mark of any lane is put into words. */
public final class MarkWords {
  private MarkWords() {}

  /** Its label, and its severity if it has one. */
  public static String title(Mark mark) {
    return mark.lane().equals(Lane.OPERATOR)
        ? "Supervisor took over"
        : mark.label()
            + mark.detail().severity().map(level -> ", " + Names.key(level.title())).orElse("");
  }

  public static String clock(Mark mark) {
    return mark.end().isPresent() ? mark.range().clock() : mark.start().clock();
  }

  /** What else it holds, such as a drawing. */
  static String extras(Mark mark) {
    MarkDetail detail = mark.detail();
    return Stream.of(
            detail.item(),
            Optional.of("With a drawing").filter(any -> !detail.drawing().isEmpty()),
            mark.box().map(any -> "With a box"),
            detail.begunFrom().map(any -> "Adopted from a model"))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(" · "));
  }

  /** A label's description, with the first sentence of the procedure's word on who wrote it. */
  static String meaning(Optional<Procedure> procedure, LaneLabel what) {
    String credit = procedure.map(Procedure::describedBy).orElse("").split("(?<=\\.) ", 2)[0];
    return procedure
        .flatMap(known -> known.lane(what.lane()))
        .map(lane -> lane.guide(what.label()).description())
        .filter(words -> !words.isBlank())
        .map(words -> (words + "\n" + credit).strip())
        .orElse("");
  }
}
