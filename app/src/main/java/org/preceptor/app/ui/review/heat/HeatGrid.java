package org.preceptor.app.ui.review.heat;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.video.Size;

/**
 * One coarse map, and the smooth picture that is made of it.
 *
 * @param cells row by row, from 0 to 1
 */
record HeatGrid(int columns, List<Float> cells) {
  /** Pixels along a cell's side. Straight lines do for the rest of the way. */
  private static final int SCALE = 12;

  /** Viridis from blue up, which colour-blind people can read and tissue never looks like. */
  private static final List<Colour> RAMP =
      Stream.of(0x3b528b, 0x21918c, 0x5ec962, 0xfde725).map(Colour::of).toList();

  static HeatGrid of(int columns, float[] map) {
    return new HeatGrid(columns, IntStream.range(0, map.length).mapToObj(i -> map[i]).toList());
  }

  int width() {
    return columns * SCALE;
  }

  int height() {
    return rows() * SCALE;
  }

  /** Row by row, as ARGB with each colour multiplied by its alpha. What is cold is clear. */
  int[] pixels(double opacity) {
    int[] pixels = new int[width() * height()];
    for (int y = 0; y < height(); y++) {
      double[] line = new double[columns];
      for (int column = 0; column < columns; column++) {
        int first = column;
        line[column] = spline(y, rows(), row -> cells.get(first + row * columns));
      }
      for (int x = 0; x < width(); x++) {
        pixels[y * width() + x] = colour(spline(x, columns, column -> line[column]), opacity);
      }
    }
    return pixels;
  }

  /** The {@link #pixels} at another size. */
  int[] stretched(double opacity, Size size) {
    return Upsampler.of(pixels(opacity), new Size(width(), height()), size);
  }

  private int rows() {
    return cells.size() / columns;
  }

  /** Catmull-Rom through the cells' centres, which leaves none of the creases of straight lines. */
  private static double spline(int pixel, int count, IntToDoubleFunction cell) {
    double place = (pixel + 0.5) / SCALE - 0.5;
    int before = (int) Math.floor(place);
    double t = place - before;
    IntToDoubleFunction near =
        step -> cell.applyAsDouble(Math.max(0, Math.min(count - 1, before + step)));
    double a = near.applyAsDouble(-1);
    double b = near.applyAsDouble(0);
    double c = near.applyAsDouble(1);
    double d = near.applyAsDouble(2);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

  private static int colour(double value, double opacity) {
    double heat = Math.max(0, Math.min(1, value));
    double place = heat * (RAMP.size() - 1);
    int lower = Math.min((int) place, RAMP.size() - 2);
    Colour from = RAMP.get(lower);
    Colour to = RAMP.get(lower + 1);
    double share = place - lower;
    double alpha = heat * opacity;
    return mix(0, 255, alpha) << 24
        | mix(0, mix(from.red(), to.red(), share), alpha) << 16
        | mix(0, mix(from.green(), to.green(), share), alpha) << 8
        | mix(0, mix(from.blue(), to.blue(), share), alpha);
  }

  private static int mix(int from, int to, double share) {
    return (int) Math.round(from + share * (to - from));
  }
}
