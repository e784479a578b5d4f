package org.preceptor.app.draw.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;

/**
 * A model's phase at one moment, and the descriptions that it drew on most, as a band along the
 * bottom of a lesson's clip. The band is dark in every theme, as it lies over video.
 */
public final class VideoOverlay {
  private static final Palette PALETTE = Palette.DARK;
  private static final Colour SHADE = Colour.BLACK.withOpacity(0.72);
  private static final double MARGIN = 10;
  private static final double WIDEST = 760;
  private static final double PADDING = 12;
  private static final double HEADLINE = 36;
  private static final double DETAIL = 58;
  private static final double GUTTER = 14;

  /** Over a smaller picture, the descriptions would hide too much of it. */
  private static final double LEAST_HEIGHT_FOR_DETAIL = 320;

  private static final Lettering TITLE = new Lettering(15, true, Colour.WHITE);
  private static final Lettering BODY = new Lettering(12, false, Colour.WHITE);
  private static final Lettering SMALL = new Lettering(10.5, false, Colour.of(0xc9d1d9));
  private static final Lettering DRAFT = new Lettering(11, false, Colour.of(0xf2cc60));

  private VideoOverlay() {}

  /** No shapes where the model gave no phase. */
  public static List<Shape> layOut(PhaseRun run, Procedure procedure, Time time, Box picture) {
    Optional<Segment> segment = run.track().at(time);
    if (segment.isEmpty()) {
      return List.of();
    }
    Optional<Attention> attention =
        run.attentionAt(time).filter(any -> picture.height() >= LEAST_HEIGHT_FOR_DETAIL);
    double height = HEADLINE + (attention.isPresent() ? DETAIL : 0);
    double width = Math.min(WIDEST, picture.width() - 2 * MARGIN);
    Box band =
        new Box(
            Math.round(picture.x() + (picture.width() - width) / 2),
            Math.round(picture.bottom() - MARGIN - height),
            width,
            height);
    Box inside = new Box(band.x() + PADDING, band.y(), width - 2 * PADDING, HEADLINE);
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Fill(band, SHADE, 8));
    shapes.addAll(headline(segment.get(), run, procedure, inside));
    attention.ifPresent(
        weights ->
            shapes.addAll(
                detail(
                    weights,
                    procedure,
                    new Box(inside.x(), inside.bottom(), inside.width(), DETAIL))));
    return shapes;
  }

  private static List<Shape> headline(Segment segment, PhaseRun run, Procedure procedure, Box box) {
    PhaseLook look = PhaseLook.of(procedure, segment.phase());
    Box swatch = new Box(box.x(), box.middleY() - 9, 18, 18);
    String draft = DRAFT.fit("Draft by " + run.model().name(), box.width() * 0.42);
    String sure =
        segment.confidence().isPresent()
            ? " · " + Percent.of(segment.confidence().getAsDouble())
            : "";
    double left = swatch.right() + 8;
    double draftLeft = box.right() - DRAFT.widthOf(draft);
    String name = TITLE.fit(look.name(), draftLeft - left - TITLE.widthOf(sure) - GUTTER);
    List<Shape> shapes = new ArrayList<>(look.swatch(swatch));
    shapes.add(TITLE.at(left, box.middleY(), name + sure));
    shapes.add(DRAFT.at(draftLeft, box.middleY(), draft));
    return shapes;
  }

  private static List<Shape> detail(Attention attention, Procedure procedure, Box box) {
    List<Shape> shapes = new ArrayList<>();
    String caption = "Descriptions the model drew on for this segment, not what is in view";
    shapes.add(SMALL.at(box.x(), box.y() + 4, SMALL.fit(caption, box.width())));
    double left = box.x();
    double shared = box.width() - 2 * GUTTER;
    for (MemoryLevel level : MemoryLevel.values()) {
      // A transition's name is two phases' names, so it gets the most room.
      double width = shared * (level == MemoryLevel.TRANSITIONS ? 0.42 : 0.29);
      Box cell = new Box(left, box.y() + 14, width, box.height() - 14);
      level.ranked(attention, procedure).stream()
          .findFirst()
          .ifPresent(strongest -> shapes.addAll(meter(level, strongest, cell)));
      left += width + GUTTER;
    }
    return shapes;
  }

  private static List<Shape> meter(MemoryLevel level, MemoryLevel.Weighted strongest, Box cell) {
    String label = level.title() + " " + Percent.of(strongest.weight());
    double labelWidth = SMALL.widthOf(level.title() + " 100%") + 4;
    Box bar = new Box(cell.x() + labelWidth, cell.y() + 25, cell.width() - labelWidth, 4);
    return List.of(
        BODY.at(cell.x(), cell.y() + 10, BODY.fit(strongest.name(), cell.width())),
        SMALL.at(cell.x(), bar.middleY(), label),
        new Shape.Fill(bar, Colour.WHITE.withOpacity(0.2), 2),
        new Shape.Fill(bar.leftShare(strongest.weight()), PALETTE.accent(), 2));
  }
}
