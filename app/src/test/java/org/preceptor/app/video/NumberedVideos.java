package org.preceptor.app.video;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** Videos whose frames show their own number, in the bars that make-fixtures.sh describes. */
public final class NumberedVideos {
  private static final int BITS = 8;

  private NumberedVideos() {}

  /** One of the committed files. */
  public static Path fixture(String name) {
    try {
      return Path.of(NumberedVideos.class.getResource(name).toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static Recording recording(String name) {
    return Recording.open(List.of(fixture(name)));
  }

  /** Writes a 128 by 64 video of 25 frames a second. */
  public static Path write(Path file, int first, int count) {
    BufferedImage image = new BufferedImage(128, 64, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    try (Mp4Writer writer = new Mp4Writer(file, new Size(128, 64), 25)) {
      for (int number = first; number < first + count; number++) {
        for (int bit = 0; bit < BITS; bit++) {
          graphics.setColor((number >> bit & 1) == 1 ? Color.WHITE : Color.BLACK);
          graphics.fillRect(16 * bit, 0, 16, 32);
        }
        writer.write(image);
      }
      writer.finish();
    }
    return file;
  }

  /** Reads the bars. */
  public static int numberIn(BufferedImage image) {
    int number = 0;
    for (int bit = 0; bit < BITS; bit++) {
      int pixel = image.getRGB(image.getWidth() * (2 * bit + 1) / 16, image.getHeight() / 4);
      number |= new Color(pixel).getGreen() > 128 ? 1 << bit : 0;
    }
    return number;
  }

  static int numberShown(FrameReader reader, int frame) {
    Picture picture = new Picture(new Size(64, 32), Picture.Layout.BGRA);
    reader.read(frame, picture);
    return numberIn(picture.toImage());
  }
}
