package org.preceptor.app.draw.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.timeline.Time;

/**
 * A {@link Slide} in the making. It is measured in units of which any screen has at least 480 by
 * 360, so that what is laid out once is as easy to read from the back of a room on every projector.
 */
final class SlideSheet {
  static final Palette PALETTE = Palette.DARK;
  static final Colour SHADE = Colour.BLACK.withOpacity(0.72);
  static final Colour DRAFT = Colour.of(0xf2cc60);
  static final double MARGIN = 8;

  private static final double LEAST_WIDTH = 480;
  private static final double LEAST_HEIGHT = 360;
  private static final Lettering TAG = new Lettering(12, false, Colour.WHITE);
  private static final double TAG_PADDING = 6;
  private static final double TAG_HEIGHT = 20;

  private final Box bounds;
  private final double unit;
  private final List<Box> pictures = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();
  private Optional<TimeScale> ribbon = Optional.empty();

  /** The bounds are in pixels, from the top left corner. */
  SlideSheet(Box bounds) {
    this.bounds = bounds;
    unit = Math.max(0.01, Math.min(bounds.width() / LEAST_WIDTH, bounds.height() / LEAST_HEIGHT));
  }

  double width() {
    return Math.max(LEAST_WIDTH, bounds.width() / unit);
  }

  double height() {
    return Math.max(LEAST_HEIGHT, bounds.height() / unit);
  }

  /** Fits a video in some room, and says where it went. */
  Box picture(double aspect, Box room) {
    Box place = Framing.WHOLE.place(aspect, room.scaled(unit));
    Box whole =
        new Box(
            Math.rint(place.x()),
            Math.rint(place.y()),
            Math.max(1, Math.rint(place.width())),
            Math.max(1, Math.rint(place.height())));
    pictures.add(whole);
    return whole.scaled(1 / unit);
  }

  void add(Shape shape) {
    shapes.add(shape.scaled(unit));
  }

  void add(List<Shape> more) {
    more.forEach(this::add);
  }

  /** Words on a dark label, whose top left corner is given. */
  void tag(String words, double x, double y, double room) {
    String fitted = TAG.fit(words, room - 2 * TAG_PADDING);
    if (!fitted.isEmpty()) {
      add(new Shape.Fill(new Box(x, y, tagWidth(fitted), TAG_HEIGHT), SHADE, 4));
      add(TAG.at(x + TAG_PADDING, y + TAG_HEIGHT / 2, fitted));
    }
  }

  double tagWidth(String words) {
    return TAG.widthOf(words) + 2 * TAG_PADDING;
  }

  /** A label in the middle of a picture. */
  void notice(String words, Box picture) {
    double width = Math.min(tagWidth(words), picture.width());
    tag(
        words,
        picture.x() + (picture.width() - width) / 2,
        picture.middleY() - TAG_HEIGHT / 2,
        width + 1);
  }

  /** A phase's mark and its name in large letters, along a row. */
  void phase(PhaseLook look, Box row) {
    Lettering name = new Lettering(row.height() * 0.85, true, Colour.WHITE);
    double left = row.x() + row.height() + 8;
    add(look.swatch(new Box(row.x(), row.y(), row.height(), row.height())));
    add(name.at(left, row.middleY(), name.fit(look.name(), row.right() - left)));
  }

  /** Marks the present on a ribbon, and lets the ribbon be clicked. */
  void playhead(TimeScale scale, Time now) {
    // On whole pixels, so that most frames of a long case need no repainting.
    double x = Math.rint(scale.x(now) * unit) / unit;
    Box box = scale.box();
    add(new Shape.Fill(new Box(x - 2, box.y() - 3, 4, box.height() + 6), Colour.BLACK, 2));
    add(new Shape.Fill(new Box(x - 1, box.y() - 2, 2, box.height() + 4), Colour.WHITE, 1));
    ribbon = Optional.of(new TimeScale(scale.visible(), box.scaled(unit)));
  }

  Slide finish() {
    return new Slide(pictures, shapes, ribbon);
  }
}
