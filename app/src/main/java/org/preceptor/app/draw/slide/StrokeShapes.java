package org.preceptor.app.draw.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Vertex;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;

/**
 * What is drawn on a frame, in proportion to the picture. A dark edge keeps a line clear of any
 * tissue.
 */
public final class StrokeShapes {
  /** As shares of the picture's height. */
  private static final double LINE = 0.009;

  private static final double TEXT = 0.055;

  private static final double BARB_ANGLE = Math.toRadians(28);
  private static final int ELLIPSE_SIDES = 72;
  private static final Colour EDGE = Colour.BLACK.withOpacity(0.7);

  private StrokeShapes() {}

  public static List<Shape> layOut(List<Stroke> strokes, Box picture) {
    List<Shape> shapes = new ArrayList<>();
    spotlights(strokes, picture).ifPresent(shapes::add);
    for (Stroke stroke : strokes) {
      List<Vertex> path = path(stroke, picture);
      Colour ink = Colour.of(stroke.ink().rgb());
      shapes.addAll(
          switch (stroke.tool()) {
            case PEN -> line(path, ink, picture);
            case ARROW -> line(arrow(path.get(0), path.get(1), picture), ink, picture);
            case ELLIPSE -> line(ellipse(path), ink, picture);
            case TEXT -> label(stroke.text(), path.get(0), ink, picture);
            case SPOTLIGHT -> List.of();
          });
    }
    return shapes;
  }

  /** A mark's box under its label, or nothing if it has none. */
  public static List<Shape> boxOf(Mark mark, Box picture) {
    List<Shape> shapes = new ArrayList<>();
    mark.box()
        .ifPresent(
            box -> {
              Vertex first = placed(new Spot(box.x(), box.y()), picture);
              Vertex last =
                  placed(Spot.nearest(box.x() + box.width(), box.y() + box.height()), picture);
              Colour ink = Colour.of(Stroke.Ink.WHITE.rgb());
              shapes.addAll(
                  line(
                      List.of(
                          first,
                          new Vertex(last.x(), first.y()),
                          last,
                          new Vertex(first.x(), last.y()),
                          first),
                      ink,
                      picture));
              shapes.addAll(label(mark.label(), first, ink, picture));
            });
    return shapes;
  }

  /** Where a point of the picture is shown. */
  static Vertex placed(Spot spot, Box picture) {
    return new Vertex(
        picture.x() + spot.x() * picture.width(), picture.y() + spot.y() * picture.height());
  }

  /** One shade over the picture, with a hole for each spotlight. */
  private static Optional<Shape> spotlights(List<Stroke> strokes, Box picture) {
    List<Stroke> lights =
        strokes.stream().filter(each -> each.tool() == Stroke.Tool.SPOTLIGHT).toList();
    Vertex corner = new Vertex(picture.x(), picture.y());
    List<Vertex> outline =
        new ArrayList<>(
            List.of(
                corner,
                new Vertex(picture.right(), picture.y()),
                new Vertex(picture.right(), picture.bottom()),
                new Vertex(picture.x(), picture.bottom()),
                corner));
    for (Stroke light : lights) {
      outline.addAll(ellipse(path(light, picture)));
      outline.add(corner);
    }
    return lights.isEmpty()
        ? Optional.empty()
        : Optional.of(new Shape.Patch(outline, Colour.BLACK.withOpacity(0.62)));
  }

  private static List<Vertex> path(Stroke stroke, Box picture) {
    return stroke.path().stream().map(spot -> placed(spot, picture)).toList();
  }

  private static List<Shape> line(List<Vertex> points, Colour ink, Box picture) {
    double width = LINE * picture.height();
    return List.of(new Shape.Line(points, 1.7 * width, EDGE), new Shape.Line(points, width, ink));
  }

  private static List<Vertex> arrow(Vertex tail, Vertex tip, Box picture) {
    double back = Math.atan2(tail.y() - tip.y(), tail.x() - tip.x());
    double length = 6 * LINE * picture.height();
    DoubleFunction<Vertex> barb =
        angle -> new Vertex(tip.x() + length * Math.cos(angle), tip.y() + length * Math.sin(angle));
    return List.of(tail, tip, barb.apply(back - BARB_ANGLE), tip, barb.apply(back + BARB_ANGLE));
  }

  /** Anticlockwise, within the box that has these corners. */
  private static List<Vertex> ellipse(List<Vertex> corners) {
    Vertex one = corners.get(0);
    Vertex other = corners.get(1);
    return IntStream.rangeClosed(0, ELLIPSE_SIDES)
        .mapToDouble(side -> -2 * Math.PI * side / ELLIPSE_SIDES)
        .mapToObj(
            angle ->
                new Vertex(
                    (one.x() + other.x() + Math.abs(other.x() - one.x()) * Math.cos(angle)) / 2,
                    (one.y() + other.y() + Math.abs(other.y() - one.y()) * Math.sin(angle)) / 2))
        .toList();
  }

  /** Moved as far as it must be to stay within the picture. */
  private static List<Shape> label(String text, Vertex start, Colour ink, Box picture) {
    Lettering lettering = new Lettering(TEXT * picture.height(), true, ink);
    double padding = lettering.size() * 0.3;
    String fitted = lettering.fit(text, picture.width() - 2 * padding);
    double width = lettering.widthOf(fitted) + 2 * padding;
    double height = lettering.size() + 2 * padding;
    Box box =
        new Box(
            Math.min(start.x(), picture.right() - width),
            Math.max(picture.y(), Math.min(start.y() - height / 2, picture.bottom() - height)),
            width,
            height);
    return List.of(
        new Shape.Fill(box, EDGE, padding), lettering.at(box.x() + padding, box.middleY(), fitted));
  }
}
