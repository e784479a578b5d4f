package org.preceptor.app.draw.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Scale;

/**
 * Lays out a {@link Trend}: a dot for each case, on a stem from the cohort's median, over the band
 * that holds the middle half of the cohort.
 *
 * @param dates what each case is called along the axis
 */
public record TrendChart(Trend trend, List<String> dates, Box bounds, Palette palette)
    implements CaseChart {
  private static final double HEADING = 48;
  private static final double LEFT = 44;
  private static final double LEFT_OF_WORDS = 100;
  private static final double FOOT = 30;
  private static final double LINE = 18;
  private static final double DOT = 9;
  private static final int MOST_STEPS = 5;
  private static final int[] ROUND_SECONDS = {
    1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600
  };

  private record Ticks(double low, double high, double step) {}

  @Override
  public List<Shape> layOut(OptionalInt pointedAt) {
    Ticks ticks = ticks();
    List<Shape> shapes = new ArrayList<>(heading(pointedAt));
    Box plot = plot();
    for (double value = ticks.low; value <= ticks.high; value += ticks.step) {
      double y = y(value, ticks);
      String words = trend.words(value);
      shapes.add(new Box(plot.x(), y - 0.5, plot.width(), 1).filled(palette.well()));
      shapes.add(faint().at(plot.x() - 7 - faint().widthOf(words), y, words));
    }
    trend
        .cohort()
        .ifPresent(
            spread -> {
              double top = y(spread.upper(), ticks);
              shapes.add(
                  new Box(plot.x(), top, plot.width(), y(spread.lower(), ticks) - top)
                      .filled(palette.faintInk().withOpacity(0.2)));
              shapes.add(
                  new Box(plot.x(), y(spread.median(), ticks) - 0.75, plot.width(), 1.5)
                      .filled(palette.faintInk()));
            });
    for (int index = 0; index < trend.values().size(); index++) {
      shapes.addAll(mark(index, ticks, pointedAt.equals(OptionalInt.of(index))));
    }
    shapes.addAll(dateLabels());
    return shapes;
  }

  @Override
  public OptionalInt caseAt(double x) {
    int index = (int) Math.floor((x - plot().x()) / column());
    return index >= 0 && index < trend.values().size()
        ? OptionalInt.of(index)
        : OptionalInt.empty();
  }

  private List<Shape> heading(OptionalInt pointedAt) {
    List<Shape> shapes = new ArrayList<>();
    double x = bounds.x();
    if (trend.axis() instanceof Trend.Seconds seconds) {
      shapes.addAll(seconds.phase().swatch(new Box(x, bounds.y() + 1, 16, 16)));
      x += 22;
    }
    Lettering title = new Lettering(13, true, palette.ink());
    shapes.add(title.at(x, bounds.y() + LINE / 2, title.fit(trend.title(), bounds.right() - x)));
    String line = pointedAt.isPresent() ? reading(pointedAt.getAsInt()) : trend.summary();
    shapes.add(faint().at(bounds.x(), bounds.y() + LINE * 1.5, faint().fit(line, bounds.width())));
    return shapes;
  }

  private String reading(int index) {
    OptionalDouble value = trend.values().get(index);
    return dates.get(index)
        + ": "
        + (value.isPresent() ? trend.words(value.getAsDouble()) : "not measured");
  }

  private List<Shape> mark(int index, Ticks ticks, boolean pointedAt) {
    OptionalDouble value = trend.values().get(index);
    if (value.isEmpty()) {
      return List.of();
    }
    double y = y(value.getAsDouble(), ticks);
    double foot = trend.cohort().map(spread -> y(spread.median(), ticks)).orElse(y);
    double size = pointedAt ? DOT + 4 : Math.max(4, Math.min(DOT, column() - 1));
    return List.of(
        new Box(x(index) - 1, Math.min(y, foot), 2, Math.abs(y - foot))
            .filled(palette.accent().withOpacity(0.45)),
        new Shape.Fill(
            new Box(x(index) - size / 2, y - size / 2, size, size), palette.accent(), size / 2));
  }

  /** The first and the last, each kept within its half. */
  private List<Shape> dateLabels() {
    Box plot = plot();
    int last = dates.size() - 1;
    return IntStream.of(0, last)
        .distinct()
        .<Shape>mapToObj(
            index -> {
              String words = faint().fit(dates.get(index), plot.width() / 2 - 4);
              double width = faint().widthOf(words);
              return faint()
                  .at(
                      Math.max(plot.x(), Math.min(x(index) - width / 2, plot.right() - width)),
                      plot.bottom() + FOOT / 2 + 1,
                      words);
            })
        .toList();
  }

  private Ticks ticks() {
    if (trend.axis() instanceof Trend.Points points) {
      Scale scale = points.scale();
      return new Ticks(
          scale.min(), scale.max(), Math.ceil((double) (scale.max() - scale.min()) / MOST_STEPS));
    }
    if (trend.axis() instanceof Trend.Share) {
      return new Ticks(0, 100, 25);
    }
    if (trend.axis() instanceof Trend.Outcomes) {
      return new Ticks(0, Trend.OUTCOMES.size() - 1, 1);
    }
    double most =
        Math.max(
            trend.cohort().map(Quartiles::upper).orElse(1.0), trend.measured().max().orElse(1));
    double step =
        IntStream.of(ROUND_SECONDS)
            .asDoubleStream()
            .filter(each -> each * (MOST_STEPS - 1) >= most)
            .findFirst()
            .orElse(3600 * Math.ceil(most / 3600 / MOST_STEPS));
    return new Ticks(0, step * Math.ceil(most / step), step);
  }

  private Box plot() {
    double left = trend.axis() instanceof Trend.Outcomes ? LEFT_OF_WORDS : LEFT;
    return new Box(
        bounds.x() + left,
        bounds.y() + HEADING,
        bounds.width() - left,
        bounds.height() - HEADING - FOOT);
  }

  private double column() {
    return plot().width() / trend.values().size();
  }

  private double x(int index) {
    return plot().x() + (index + 0.5) * column();
  }

  private double y(double value, Ticks ticks) {
    return plot().bottom() - plot().height() * (value - ticks.low) / (ticks.high - ticks.low);
  }

  private Lettering faint() {
    return new Lettering(11, false, palette.faintInk());
  }
}
