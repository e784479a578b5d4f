package org.preceptor.app.draw.chart;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.PhaseAgreement;
import org.preceptor.store.agreement.ScoreAgreement;
import org.preceptor.store.agreement.Statistic;
import org.preceptor.store.domain.Procedure;

/**
 * Figures one under another on a common axis, each as a dot on its confidence interval.
 *
 * @param ticks rising. The first and the last are the ends of the axis.
 */
public record IntervalPlot(String title, List<Row> rows, List<Double> ticks) {
  private static final double LINE = 22;
  private static final double FIGURE_WIDTH = 150;
  private static final double NAME_SHARE = 0.3;
  private static final double DOT = 9;

  /** One line of the plot. */
  public record Row(String name, Statistic figure) {}

  /** ICC(2,1) of the total and of each item. */
  public static IntervalPlot ofReliability(Agreement agreement) {
    List<Row> rows =
        agreement.scores().stream()
            .map(each -> new Row(each.name(), each.absolute().single()))
            .toList();
    return new IntervalPlot(
        "How reliable one rater's score is: ICC(2,1), with 95 % intervals",
        rows,
        bounds(rows).anyMatch(bound -> bound < 0)
            ? List.of(-1.0, -0.5, 0.0, 0.5, 1.0)
            : List.of(0.0, 0.25, 0.5, 0.75, 1.0));
  }

  /** Each rater's leniency, about zero. */
  public static IntervalPlot ofLeniency(ScoreAgreement scores) {
    List<Row> rows =
        scores.leniency().stream()
            .map(each -> new Row(each.rater().name(), each.points()))
            .toList();
    double reach = Math.ceil(Math.max(1, bounds(rows).map(Math::abs).max().orElse(1)));
    return new IntervalPlot(
        "Leniency (" + scores.name() + "): points above the other raters",
        rows,
        List.of(-reach, -reach / 2, 0.0, reach / 2, reach));
  }

  /** κ between each two raters' phases. */
  public static IntervalPlot ofPhases(PhaseAgreement phases) {
    List<Row> rows =
        phases.pairs().stream()
            .map(pair -> new Row(pair.first().name() + " · " + pair.second().name(), pair.kappa()))
            .toList();
    return new IntervalPlot(
        "Phases: κ for each two raters", rows, List.of(0.0, 0.25, 0.5, 0.75, 1.0));
  }

  /** The median offset of each phase's start. */
  public static IntervalPlot ofOffsets(PhaseAgreement phases, Procedure procedure) {
    List<Row> rows =
        phases.starts().entrySet().stream()
            .map(
                start ->
                    new Row(
                        PhaseLook.of(procedure, start.getKey()).name(), start.getValue().median()))
            .toList();
    double reach = 2 * Math.ceil(Math.max(1, bounds(rows).max().orElse(1)) / 2);
    return new IntervalPlot(
        "Where each phase starts: median seconds between two raters",
        rows,
        List.of(0.0, reach / 2, reach));
  }

  /** Those that have rows, one under another, dark on white. */
  public static Drawing picture(List<IntervalPlot> plots) {
    double width = 760;
    double top = LINE / 2;
    List<Shape> shapes = new ArrayList<>();
    for (IntervalPlot plot : plots.stream().filter(each -> !each.rows.isEmpty()).toList()) {
      shapes.addAll(plot.layOut(new Box(LINE, top, width - 2 * LINE, 0), Palette.LIGHT));
      top += plot.height() + LINE / 2;
    }
    return new Drawing(width, top, shapes).onPaper(Palette.LIGHT);
  }

  public double height() {
    return (rows.size() + 2) * LINE;
  }

  /** For a screen reader. */
  public String summary() {
    return title
        + ". "
        + rows.stream().map(row -> row.name + ": " + row.figure.inFull()).collect(joining("; "));
  }

  /** From the top left of {@code room}, across its width. */
  public List<Shape> layOut(Box room, Palette palette) {
    Lettering heading = new Lettering(12, true, palette.ink());
    Lettering body = new Lettering(12, false, palette.ink());
    Lettering faint = new Lettering(11, false, palette.faintInk());
    double names = room.width() * NAME_SHARE;
    Box axis =
        new Box(
            room.x() + names,
            room.y() + LINE,
            room.width() - names - FIGURE_WIDTH,
            rows.size() * LINE);
    List<Shape> shapes = new ArrayList<>();
    shapes.add(heading.at(room.x(), room.y() + LINE / 2, heading.fit(title, room.width())));
    for (double tick : ticks) {
      double x = Math.floor(x(tick, axis));
      String label = BigDecimal.valueOf(tick).stripTrailingZeros().toPlainString();
      Colour rule = palette.faintInk().withOpacity(tick == 0 ? 0.7 : 0.2);
      shapes.add(new Box(x, axis.y(), 1, axis.height()).filled(rule));
      shapes.add(faint.at(x - faint.widthOf(label) / 2, axis.bottom() + LINE / 2, label));
    }
    double y = axis.y() + LINE / 2;
    for (Row row : rows) {
      shapes.add(body.at(room.x(), y, body.fit(row.name, names - DOT)));
      if (row.figure instanceof Statistic.Known known) {
        shapes.addAll(mark(known, axis, y, palette.accent()));
        shapes.add(faint.at(axis.right() + DOT * 1.5, y, known.inFull()));
      } else {
        shapes.add(
            faint.at(axis.x() + DOT, y, faint.fit(row.figure.inFull(), room.right() - axis.x())));
      }
      y += LINE;
    }
    return shapes;
  }

  private List<Shape> mark(Statistic.Known figure, Box axis, double y, Colour colour) {
    List<Shape> shapes = new ArrayList<>();
    figure
        .interval()
        .map(
            range ->
                new Box(
                    x(range.low(), axis), y - 1, x(range.high(), axis) - x(range.low(), axis), 2))
        .ifPresent(line -> shapes.add(line.filled(colour)));
    Box dot = new Box(x(figure.estimate(), axis) - DOT / 2, y - DOT / 2, DOT, DOT);
    shapes.add(new Shape.Fill(dot, colour, DOT / 2));
    return shapes;
  }

  /** A value beyond the axis stops at its end. The figure beside it is exact. */
  private double x(double value, Box axis) {
    double share = (value - ticks.get(0)) / (ticks.get(ticks.size() - 1) - ticks.get(0));
    return axis.x() + axis.width() * Math.max(0, Math.min(1, share));
  }

  private static DoubleStream bounds(List<Row> rows) {
    return rows.stream()
        .map(Row::figure)
        .flatMapToDouble(
            figure ->
                figure
                    .interval()
                    .map(range -> DoubleStream.of(range.low(), range.high()))
                    .orElseGet(figure.value()::stream));
  }
}
