package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Comments and takeovers along the clock. A strength is a plus and something to improve is an
 * exclamation mark, so that colour is not the only cue.
 */
public final class RemarkRow {
  private static final Colour STRENGTH = Colour.of(0x3fb950);
  private static final Colour NOTE = Colour.of(0x6e7781);
  private static final Colour IMPROVE = Colour.of(0xe3a008);

  private RemarkRow() {}

  public static List<Shape> layOut(
      List<Comment> comments, List<TimeRange> takeovers, TimeScale scale, Palette palette) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Fill(scale.box(), palette.well().withOpacity(0.5), 3));
    Lettering lettering = new Lettering(10, false, palette.ink());
    for (Box box : takeovers.stream().flatMap(range -> scale.boxOf(range).stream()).toList()) {
      shapes.add(new Shape.Fill(PhaseRibbon.parted(box), palette.faintInk().withOpacity(0.4), 2));
      String words = lettering.fit("Supervisor took over", box.width() - 8);
      shapes.add(lettering.at(box.x() + 4, box.middleY(), words));
    }
    for (Comment comment : comments) {
      comment
          .range()
          .flatMap(scale::boxOf)
          .map(box -> new Box(box.x(), box.bottom() - 4, box.width(), 4))
          .ifPresent(bar -> shapes.add(new Shape.Fill(bar, look(comment).colour(), 1)));
    }
    for (Comment comment : comments) {
      pin(comment, scale).ifPresent(box -> shapes.addAll(look(comment).swatch(box)));
    }
    return shapes;
  }

  private static Optional<Box> pin(Comment comment, TimeScale scale) {
    Box row = scale.box();
    double side = row.height();
    double left =
        Math.max(row.x(), Math.min(row.right() - side, scale.x(comment.time()) - side / 2));
    return scale.visible().contains(comment.time())
        ? Optional.of(new Box(Math.rint(left), row.y(), side, side))
        : Optional.empty();
  }

  private static PhaseLook look(Comment comment) {
    String title = comment.kind().title();
    return switch (comment.kind()) {
      case STRENGTH -> new PhaseLook(title, "+", STRENGTH);
      case IMPROVE -> new PhaseLook(title, "!", IMPROVE);
      case NOTE -> new PhaseLook(title, "i", NOTE);
    };
  }
}
