package org.preceptor.app.draw.shape;

import java.util.Locale;

/**
 * An sRGB colour.
 *
 * @param rgb red, green and blue as {@code 0xRRGGBB}
 * @param opacity from 0 (invisible) to 1 (solid)
 */
public record Colour(int rgb, double opacity) {
  public static final Colour BLACK = of(0x000000);
  public static final Colour WHITE = of(0xffffff);

  public Colour {
    if (rgb >>> 24 != 0 || !(opacity >= 0 && opacity <= 1)) {
      throw new IllegalArgumentException("Not a colour: " + rgb + " at opacity " + opacity);
    }
  }

  /** A solid colour. */
  public static Colour of(int rgb) {
    return new Colour(rgb, 1);
  }

  public Colour withOpacity(double newOpacity) {
    return new Colour(rgb, newOpacity);
  }

  public int red() {
    return rgb >> 16;
  }

  public int green() {
    return (rgb >> 8) & 0xff;
  }

  public int blue() {
    return rgb & 0xff;
  }

  /** As {@code #rrggbb}, without the opacity. */
  public String hex() {
    return String.format(Locale.ROOT, "#%06x", rgb);
  }

  /** Black or white, whichever has the greater WCAG contrast with this colour. */
  public Colour legibleInk() {
    double luminance = 0.2126 * linear(red()) + 0.7152 * linear(green()) + 0.0722 * linear(blue());
    return (luminance + 0.05) / 0.05 >= 1.05 / (luminance + 0.05) ? BLACK : WHITE;
  }

  private static double linear(int channel) {
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
