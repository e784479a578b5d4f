package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * A track as a strip of labelled blocks. A model's blocks stand on a bar whose height is their
 * confidence, and unlabelled time shows the empty well.
 */
public final class PhaseRibbon {
  private static final double CONFIDENCE_HEIGHT = 7;
  private static final double PADDING = 5;
  private static final double PIN = 13;
  private static final int SHORTEST_CUT_LABEL = 10;

  private PhaseRibbon() {}

  public static List<Shape> layOut(
      Track track, Procedure procedure, TimeScale scale, Palette palette) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Fill(scale.box(), palette.well(), 3));
    Map<String, PhaseLook> looks = new HashMap<>();
    double painted = Double.NEGATIVE_INFINITY;
    for (Segment segment : track.within(scale.visible())) {
      // Of the segments in one pixel only the first is drawn, so the width bounds the work.
      if (Math.floor(scale.x(segment.end()) + 0.5) <= painted) {
        continue;
      }
      Box block = parted(scale.boxOf(segment.range()).orElseThrow());
      painted = block.right();
      if (segment.confidence().isPresent()) {
        double bar = (CONFIDENCE_HEIGHT - 1) * segment.confidence().getAsDouble();
        Box under = new Box(block.x(), block.bottom() - bar, block.width(), bar);
        shapes.add(under.filled(palette.faintInk().withOpacity(0.7)));
        block = new Box(block.x(), block.y(), block.width(), block.height() - CONFIDENCE_HEIGHT);
      }
      PhaseLook look = looks.computeIfAbsent(segment.phase(), id -> PhaseLook.of(procedure, id));
      boolean sliver = block.width() < PADDING;
      shapes.add(new Shape.Fill(block, look.colour(), sliver ? 0 : 2));
      if (!sliver) {
        label(segment, look, block).ifPresent(shapes::add);
      }
    }
    return shapes;
  }

  /**
   * A tab for each segment that is too thin to see and has unlabelled time beside it, as a marked
   * moment has. The tab lies on that side.
   */
  public static List<Shape> pins(Track track, Procedure procedure, TimeScale scale) {
    List<Shape> shapes = new ArrayList<>();
    Box row = scale.box();
    double free = row.x();
    for (Segment segment : track.within(scale.visible())) {
      Box block = scale.boxOf(segment.range()).orElseThrow();
      boolean joinedAfter = track.at(segment.end()).isPresent();
      boolean joinedBefore =
          segment.start().isAfter(Time.ZERO)
              && track.at(new Time(segment.start().micros() - 1)).isPresent();
      double wanted =
          joinedAfter ? block.right() - PIN : joinedBefore ? block.x() : block.x() - PIN / 2;
      double left = Math.rint(Math.max(row.x(), Math.min(row.right() - PIN, wanted)));
      if (block.width() < PADDING && !(joinedBefore && joinedAfter) && left >= Math.floor(free)) {
        shapes.addAll(
            PhaseLook.of(procedure, segment.phase())
                .swatch(new Box(left, row.middleY() - PIN / 2, PIN, PIN)));
        free = left + PIN;
      }
    }
    return shapes;
  }

  /** Leaves a hairline before the next block, so that a boundary shows whatever the colours. */
  public static Box parted(Box box) {
    double left = Math.round(box.x());
    double width = Math.round(box.right()) - left;
    return new Box(left, box.y(), width > 2 ? width - 1 : Math.max(1, width), box.height());
  }

  /** As much as fits of the mark, the name and the confidence, in that order. */
  private static Optional<Shape> label(Segment segment, PhaseLook look, Box block) {
    Lettering lettering = new Lettering(11, false, look.colour().legibleInk());
    double room = block.width() - 2 * PADDING;
    String named = look.mark() + " " + look.name();
    String full =
        segment.confidence().isPresent()
            ? named + " · " + Percent.of(segment.confidence().getAsDouble())
            : named;
    String text = lettering.widthOf(full) <= room ? full : lettering.fit(named, room);
    if (text.length() >= Math.min(named.length(), SHORTEST_CUT_LABEL)) {
      return Optional.of(lettering.at(block.x() + PADDING, block.middleY(), text));
    }
    double spare = block.width() - lettering.widthOf(look.mark());
    return spare < 0
        ? Optional.empty()
        : Optional.of(lettering.at(block.x() + spare / 2, block.middleY(), look.mark()));
  }
}
