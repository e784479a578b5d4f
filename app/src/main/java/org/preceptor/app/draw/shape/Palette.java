package org.preceptor.app.draw.shape;

/**
 * The colours of a drawing, by meaning.
 *
 * @param paper what everything is drawn on
 * @param well the empty part of a track
 * @param ink text
 * @param faintInk text that matters less, and ticks
 * @param accent confidence and attention
 */
public record Palette(Colour paper, Colour well, Colour ink, Colour faintInk, Colour accent) {
  public static final Palette LIGHT = of(0xffffff, 0xeaeef2, 0x24292f, 0x57606a, 0x0969da);
  public static final Palette DARK = of(0x0d1117, 0x21262d, 0xe6edf3, 0x9da7b1, 0x58a6ff);

  private static Palette of(int paper, int well, int ink, int faintInk, int accent) {
    return new Palette(
        Colour.of(paper), Colour.of(well), Colour.of(ink), Colour.of(faintInk), Colour.of(accent));
  }
}
