package org.preceptor.app.video;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.preceptor.store.domain.timeline.Time;

/** Makes pictures of frames, through the same reader that the player seeks with. */
public final class Stills {
  private static final Size FOR_PRINT = new Size(800, 600);

  private Stills() {}

  /**
   * The frame showing at each moment, unless it is hidden, as a JPEG file of a size for a report.
   */
  public static Map<Time, byte[]> jpegs(Recording recording, Collection<Time> moments) {
    Map<Time, byte[]> files = new HashMap<>();
    Picture picture = new Picture(recording.size().shrunkToFit(FOR_PRINT), Picture.Layout.RGB);
    try (FrameReader reader = new FrameReader(recording)) {
      for (Time moment : new TreeSet<>(moments)) {
        int frame = recording.frameAt(moment);
        if (!recording.isHidden(frame)) {
          reader.read(frame, picture);
          files.put(moment, encoded(picture.toImage(), "jpeg"));
        }
      }
    }
    return files;
  }

  /** A JPEG file, after {@code painter} has been at its picture. */
  public static byte[] paintedOver(byte[] jpeg, Consumer<BufferedImage> painter) {
    BufferedImage image = decoded(jpeg);
    painter.accept(image);
    return jpeg(image);
  }

  public static byte[] jpeg(BufferedImage image) {
    return encoded(image, "jpeg");
  }

  /** The picture in a file that was made here. */
  public static BufferedImage decoded(byte[] file) {
    try {
      return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One frame, at its full size, as a PNG file. */
  public static byte[] png(FrameReader reader, int frame, Size size) {
    Picture picture = new Picture(size, Picture.Layout.RGB);
    reader.read(frame, picture);
    return png(picture.toImage());
  }

  public static byte[] png(BufferedImage image) {
    return encoded(image, "png");
  }

  private static byte[] encoded(BufferedImage image, String format) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Left to itself, ImageIO would pass a patient's picture through the temporary folder.
    try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, format, output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
