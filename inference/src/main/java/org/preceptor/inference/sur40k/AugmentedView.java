package org.preceptor.inference.sur40k;

import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Sampling;

/**
 * One way of looking at a clip: a resized crop, colour jitter and perhaps grey, the same for all of
 * its frames. There is no mirroring, because which hand does what matters in surgery.
 */
record AugmentedView(Crop crop, Tint tint) {
  /** The whole picture in its own colours. */
  static final AugmentedView PLAIN = new AugmentedView(new Crop(0, 0, 1, 1), new Tint(1, 1, 1, 0));

  private static final double WIDEST_ASPECT = 4 / 3.0;

  /**
   * How much views differ.
   *
   * @param leastArea the smallest share of the picture that a crop keeps
   * @param jitter the most by which brightness, contrast and saturation change
   * @param grey the chance of losing all colour
   */
  record Strength(double leastArea, double jitter, double grey) {}

  /** In shares of the picture's width and height. */
  record Crop(double left, double top, double width, double height) {}

  /** Three factors, and a turn of the hue in radians. */
  record Tint(double brightness, double contrast, double saturation, double hue) {}

  static AugmentedView draw(Strength strength, Random random) {
    double area = 1 - (1 - strength.leastArea()) * random.nextDouble();
    double aspect = Math.pow(WIDEST_ASPECT, random.nextDouble(-1, 1));
    double width = Math.min(1, Math.sqrt(area * aspect));
    double height = Math.min(1, area / width);
    DoubleSupplier change = () -> strength.jitter() * random.nextDouble(-1, 1);
    return new AugmentedView(
        new Crop(
            (1 - width) * random.nextDouble(), (1 - height) * random.nextDouble(), width, height),
        new Tint(
            1 + change.getAsDouble(),
            1 + change.getAsDouble(),
            random.nextDouble() < strength.grey() ? 0 : 1 + change.getAsDouble(),
            Math.PI / 2 * change.getAsDouble()));
  }

  /**
   * Of a clip's pictures, end to end at the size {@code from}, giving them at the size {@code to}.
   */
  byte[] of(byte[] clip, Sampling from, Sampling to) {
    int frames = clip.length / from.bytesPerPicture();
    Taps across = new Taps(crop.left(), crop.width(), from.width(), to.width(), 3);
    Taps down = new Taps(crop.top(), crop.height(), from.height(), to.height(), 3 * from.width());
    float[] mix = mix();
    float lift =
        (float) (tint.brightness() * (1 - tint.contrast()) * meanOf(clip, from.bytesPerPicture()));
    float[] line = new float[3 * from.width()];
    byte[] view = new byte[frames * to.bytesPerPicture()];
    int next = 0;
    for (int frame = 0; frame < frames; frame++) {
      for (int row = 0; row < to.height(); row++) {
        down.blendRows(clip, frame * from.bytesPerPicture(), row, line);
        for (int column = 0; column < to.width(); column++) {
          float red = across.blend(line, column, 0);
          float green = across.blend(line, column, 1);
          float blue = across.blend(line, column, 2);
          for (int at = 0; at < mix.length; at += 3) {
            int level =
                (int) (mix[at] * red + mix[at + 1] * green + mix[at + 2] * blue + lift + 0.5f);
            view[next++] = (byte) Math.max(0, Math.min(255, level));
          }
        }
      }
    }
    return view;
  }

  /** The tint as a matrix: a turn about the axis of greys, and then a step towards the luma. */
  private float[] mix() {
    double[] luma = {0.299, 0.587, 0.114};
    double cosine = Math.cos(tint.hue());
    double twist = Math.sin(tint.hue()) / Math.sqrt(3);
    double[] turn = {cosine, -twist, twist};
    float[] mix = new float[9];
    for (int out = 0; out < 3; out++) {
      for (int in = 0; in < 3; in++) {
        double turned = turn[Math.floorMod(in - out, 3)] + (1 - cosine) / 3;
        double saturated = tint.saturation() * turned + (1 - tint.saturation()) * luma[in];
        mix[3 * out + in] = (float) (tint.brightness() * tint.contrast() * saturated);
      }
    }
    return mix;
  }

  private static double meanOf(byte[] clip, int length) {
    return IntStream.range(0, length).map(at -> clip[at] & 0xFF).average().orElseThrow();
  }

  /**
   * Along one side, the two source pixels on either side of each new one, and the second's share.
   */
  private static final class Taps {
    private final int[] before;
    private final int[] after;
    private final float[] share;

    Taps(double start, double extent, int from, int to, int stride) {
      this.before = new int[to];
      this.after = new int[to];
      this.share = new float[to];
      for (int index = 0; index < to; index++) {
        double place = Math.max(0, (start + extent * (index + 0.5) / to) * from - 0.5);
        before[index] = stride * (int) place;
        after[index] = stride * Math.min(from - 1, (int) place + 1);
        share[index] = (float) (place % 1);
      }
    }

    void blendRows(byte[] clip, int picture, int row, float[] line) {
      int upper = picture + before[row];
      int lower = picture + after[row];
      for (int at = 0; at < line.length; at++) {
        int above = clip[upper + at] & 0xFF;
        line[at] = above + share[row] * ((clip[lower + at] & 0xFF) - above);
      }
    }

    float blend(float[] line, int column, int colour) {
      float left = line[before[column] + colour];
      return left + share[column] * (line[after[column] + colour] - left);
    }
  }
}
