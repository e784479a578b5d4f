package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Attention;

/**
 * One level of attention over time. Each segment names its strongest description, and is filled
 * from below as far as that description's weight.
 */
final class AttentionRow {
  private static final double PADDING = 3;

  private AttentionRow() {}

  static List<Shape> layOut(
      List<Attention> attention,
      MemoryLevel level,
      Procedure procedure,
      TimeScale scale,
      Palette palette) {
    List<Shape> shapes = new ArrayList<>();
    for (Attention stretch : attention) {
      scale
          .boxOf(stretch.range())
          .map(PhaseRibbon::parted)
          .ifPresent(box -> shapes.addAll(cell(level.ranked(stretch, procedure), box, palette)));
    }
    return shapes;
  }

  private static List<Shape> cell(List<MemoryLevel.Weighted> ranked, Box box, Palette palette) {
    Shape well = box.filled(palette.well());
    if (ranked.isEmpty()) {
      return List.of(well);
    }
    MemoryLevel.Weighted strongest = ranked.get(0);
    double height = box.height() * strongest.weight();
    Shape level =
        new Box(box.x(), box.bottom() - height, box.width(), height)
            .filled(palette.accent().withOpacity(0.3));
    Lettering lettering = new Lettering(10, false, palette.ink());
    double room = box.width() - 2 * PADDING;
    String full = strongest.name() + " " + Percent.of(strongest.weight());
    String text =
        Stream.of(full, strongest.name())
            .filter(each -> lettering.widthOf(each) <= room)
            .findFirst()
            .orElseGet(() -> lettering.fit(strongest.brief(), room + PADDING));
    return text.isEmpty()
        ? List.of(well, level)
        : List.of(well, level, lettering.at(box.x() + PADDING, box.middleY(), text));
  }
}
