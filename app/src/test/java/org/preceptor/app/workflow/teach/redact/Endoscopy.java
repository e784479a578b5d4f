package org.preceptor.app.workflow.teach.redact;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.preceptor.app.video.Mp4Writer;
import org.preceptor.app.video.Size;

/**
 * Draws a synthetic stand-in for a laparoscopy, at 5 frames a second: moving red blotches and
 * highlights in a circle, and an instrument that never moves.
 */
public final class Endoscopy {
  public static final Size SIZE = new Size(320, 180);

  /** Holds {@link #NAME}, which starts in the black corner and runs on over the tissue. */
  public static final Rectangle NAME_PLACE = new Rectangle(4, 8, 130, 16);

  public static final Overprint NOTHING = (graphics, seconds) -> {};

  public static final Overprint NAME = text("TESTNAME 0048213", Color.WHITE, 6, 20);

  private static final int RATE = 5;

  /** Paints over a frame. */
  public interface Overprint {
    void paint(Graphics2D graphics, double seconds);

    default Overprint during(double from, double to) {
      return (graphics, seconds) -> {
        if (seconds >= from && seconds < to) {
          paint(graphics, seconds);
        }
      };
    }
  }

  private Endoscopy() {}

  /** The colour of a drape, all over. */
  public static Overprint theatre(double from, double to) {
    return filled(new Color(0x3070a0)).during(from, to);
  }

  public static Overprint filled(Color colour) {
    return (graphics, seconds) -> {
      graphics.setColor(colour);
      graphics.fillRect(0, 0, SIZE.width(), SIZE.height());
    };
  }

  public static Overprint text(String words, Color colour, int x, int baseline) {
    return (graphics, seconds) -> {
      graphics.setColor(colour);
      graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
      graphics.drawString(words, x, baseline);
    };
  }

  public static Path write(Path file, int seconds, Overprint... layers) {
    BufferedImage image =
        new BufferedImage(SIZE.width(), SIZE.height(), BufferedImage.TYPE_INT_RGB);
    Random random = new Random(1);
    try (Mp4Writer writer = new Mp4Writer(file, SIZE, RATE)) {
      for (int frame = 0; frame < seconds * RATE; frame++) {
        Graphics2D graphics = image.createGraphics();
        filled(Color.BLACK).paint(graphics, 0);
        paintInside(graphics, random);
        for (Overprint layer : layers) {
          layer.paint(graphics, (double) frame / RATE);
        }
        graphics.dispose();
        writer.write(image);
      }
      writer.finish();
    }
    return file;
  }

  /** The greatest value of any colour in a part of a picture. */
  public static int brightest(BufferedImage image, Rectangle part) {
    return Arrays.stream(
            image
                .getRaster()
                .getPixels(
                    part.x, part.y, part.width, part.height, new int[3 * part.width * part.height]))
        .max()
        .orElseThrow();
  }

  private static void paintInside(Graphics2D graphics, Random random) {
    graphics.setClip(new Ellipse2D.Double(50, -20, 220, 220));
    filled(new Color(0xa04038)).paint(graphics, 0);
    for (int blotch = 0; blotch < 30; blotch++) {
      graphics.setColor(new Color(120 + random.nextInt(90), 50, 50));
      graphics.fillOval(random.nextInt(280), random.nextInt(180) - 30, 70, 60);
      graphics.setColor(Color.WHITE);
      graphics.fillOval(random.nextInt(320), 40 + random.nextInt(140), 3, 3);
    }
    graphics.setColor(Color.LIGHT_GRAY);
    graphics.fillPolygon(new int[] {170, 180, 280, 260}, new int[] {100, 95, 180, 180}, 4);
    graphics.setClip(null);
  }
}
