package org.preceptor.app.draw.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Vertex;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CurvePoint;

/**
 * Lays out a {@link ProgressCurve} as three bands with a column for each case: the total and its
 * trend, autonomy, and difficulty. It needs about 480 by 280.
 */
public record ProgressChart(ProgressCurve curve, Box bounds, Palette palette) implements CaseChart {
  private static final double LINE = 18;
  private static final double HEADING = 50;
  private static final double LEFT = 108;
  private static final double STEP = 15;
  private static final double GAP = 16;
  private static final double DOT = 9;
  private static final List<Autonomy.Level> LEVELS = List.of(Autonomy.Level.values());

  /** Dark on white, for a page. */
  public static Drawing picture(ProgressCurve curve, double width, double height) {
    ProgressChart chart = new ProgressChart(curve, new Box(0, 0, width, height), Palette.LIGHT);
    return new Drawing(width, height, chart.layOut(OptionalInt.empty()));
  }

  @Override
  public List<Shape> layOut(OptionalInt pointedAt) {
    List<Shape> shapes = new ArrayList<>();
    pointedAt.ifPresent(
        index ->
            shapes.add(
                new Box(x(index) - column() / 2, totals().y(), column(), datesTop() - totals().y())
                    .filled(palette.accent().withOpacity(0.12))));
    heading(pointedAt, shapes);
    axes(shapes);
    List<Vertex> trend =
        curve.trend().entrySet().stream()
            .map(mean -> new Vertex(x(mean.getKey()), y(mean.getValue())))
            .toList();
    if (!trend.isEmpty()) {
      shapes.add(new Shape.Line(trend, 2, palette.faintInk()));
    }
    for (int index = 0; index < curve.points().size(); index++) {
      marks(curve.points().get(index), x(index), shapes);
    }
    dates(shapes);
    return shapes;
  }

  @Override
  public OptionalInt caseAt(double x) {
    int index = (int) Math.floor((x - totals().x()) / column());
    return index >= 0 && index < curve.points().size()
        ? OptionalInt.of(index)
        : OptionalInt.empty();
  }

  private void heading(OptionalInt pointedAt, List<Shape> shapes) {
    Lettering title = new Lettering(13, true, palette.ink());
    String name = curve.rubric().name() + " total and autonomy";
    String line = pointedAt.isPresent() ? curve.reading(pointedAt.getAsInt()) : curve.summary();
    String key =
        (curve.trend().isEmpty()
                ? "A trend needs six totals."
                : "Line: the mean of the last five totals.")
            + (curve.points().stream().anyMatch(CurvePoint::prorated)
                ? " Ring: scaled up, as some items were not assessed."
                : "");
    shapes.add(title.at(bounds.x(), bounds.y() + LINE / 2, title.fit(name, bounds.width())));
    shapes.add(faint().at(bounds.x(), bounds.y() + LINE * 1.5, faint().fit(line, bounds.width())));
    shapes.add(
        faint().at(bounds.x(), bounds.bottom() - LINE / 2 - 4, faint().fit(key, bounds.width())));
  }

  private void axes(List<Shape> shapes) {
    int range = curve.highest() - curve.lowest();
    int steps = IntStream.of(4, 5, 3, 2).filter(count -> range % count == 0).findFirst().orElse(1);
    for (int total = curve.lowest(); total <= curve.highest(); total += range / steps) {
      rule((total == curve.highest() ? "Total  " : "") + total, y(total), shapes);
    }
    LEVELS.forEach(level -> rule(level.title(), y(level), shapes));
    label("Difficulty (1-5)", datesTop() - LINE / 2, shapes);
  }

  private void rule(String words, double y, List<Shape> shapes) {
    shapes.add(new Box(totals().x(), y - 0.5, totals().width(), 1).filled(palette.well()));
    label(words, y, shapes);
  }

  private void label(String words, double y, List<Shape> shapes) {
    shapes.add(faint().at(totals().x() - 7 - faint().widthOf(words), y, words));
  }

  private void marks(CurvePoint point, double x, List<Shape> shapes) {
    double size = Math.max(4, Math.min(DOT, column() - 1));
    if (point.total().isPresent()) {
      double y = y(point.total().getAsDouble());
      shapes.add(dot(x, y, size, palette.accent()));
      if (point.prorated()) {
        shapes.add(dot(x, y, size * 0.6, palette.paper()));
      }
    }
    point
        .autonomy()
        .ifPresent(
            level ->
                shapes.add(
                    new Box(x - size / 2, y(level) - size / 2, size, size)
                        .filled(palette.accent())));
    point.difficulty().ifPresent(grade -> shapes.add(difficulty(grade, x)));
  }

  /** A figure, which is bold for a hard case, or a bar where figures would touch. */
  private Shape difficulty(int grade, double x) {
    if (column() < DOT) {
      double height = LINE * grade / CaseDetails.DIFFICULTIES.max();
      return new Box(x - column() / 3, datesTop() - height, column() * 2 / 3, height)
          .filled(palette.faintInk());
    }
    Lettering figure = grade > 3 ? new Lettering(11, true, palette.ink()) : faint();
    String words = Integer.toString(grade);
    return figure.at(x - figure.widthOf(words) / 2, datesTop() - LINE / 2, words);
  }

  /** The first and the last. */
  private void dates(List<Shape> shapes) {
    Box plot = totals();
    for (int index : IntStream.of(0, curve.points().size() - 1).distinct().toArray()) {
      String words = curve.when(index);
      double width = faint().widthOf(words);
      double x = Math.max(plot.x(), Math.min(x(index) - width / 2, plot.right() - width));
      shapes.add(faint().at(x, datesTop() + LINE / 2, words));
    }
  }

  private static Shape dot(double x, double y, double size, Colour colour) {
    return new Shape.Fill(new Box(x - size / 2, y - size / 2, size, size), colour, size / 2);
  }

  private Box totals() {
    double top = bounds.y() + HEADING;
    return new Box(
        bounds.x() + LEFT,
        top,
        bounds.width() - LEFT,
        y(Autonomy.Level.SUPERVISION_ONLY) - GAP - DOT - top);
  }

  private double datesTop() {
    return bounds.bottom() - 2 * LINE - 4;
  }

  private double column() {
    return totals().width() / curve.points().size();
  }

  private double x(int index) {
    return totals().x() + (index + 0.5) * column();
  }

  private double y(double total) {
    double share = (total - curve.lowest()) / (curve.highest() - curve.lowest());
    return totals().bottom() - totals().height() * share;
  }

  private double y(Autonomy.Level level) {
    return datesTop() - LINE - GAP - STEP * LEVELS.indexOf(level);
  }

  private Lettering faint() {
    return new Lettering(11, false, palette.faintInk());
  }
}
