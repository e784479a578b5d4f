package org.preceptor.app.workflow.teach;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.UUID;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.Stills;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.InputFiles;

/** The pictures on lessons' slides. Only their pixels are kept, so no metadata can be shared. */
public record SlidePictures(Project project) {
  private static final int MOST_MEGABYTES = 20;
  private static final int MOST_MEGAPIXELS = 25;
  private static final Size LARGEST = new Size(1920, 1080);

  /** Copies a picture into the project, and returns its id. */
  public UUID add(Path file) {
    InputFiles.require(file);
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > MOST_MEGABYTES * 1_000_000L) {
        throw tooLarge(file, MOST_MEGABYTES + " MB");
      }
      return project.store().teaching().addPicture(Stills.jpeg(flattened(decode(in, file))));
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(
          file + " cannot be read as a picture. Save it as a PNG or a JPEG.", e);
    }
  }

  Picture read(UUID id) {
    byte[] jpeg =
        project
            .store()
            .teaching()
            .picture(id)
            .orElseThrow(
                () -> new BadInputException("The slide's picture is missing. Choose it again."));
    return Picture.of(Stills.decoded(jpeg));
  }

  /** The size is read first, since a small file can hold more pixels than fit in memory. */
  private static BufferedImage decode(InputStream file, Path name) throws IOException {
    try (ImageInputStream in = new MemoryCacheImageInputStream(file)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("Unknown format");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_MEGAPIXELS * 1_000_000L) {
          throw tooLarge(name, MOST_MEGAPIXELS + " megapixels");
        }
        return reader.read(0);
      } finally {
        reader.dispose();
      }
    }
  }

  /** On white, as a transparent diagram is mostly drawn in black. */
  private static BufferedImage flattened(BufferedImage image) {
    Size size = new Size(image.getWidth(), image.getHeight()).shrunkToFit(LARGEST);
    BufferedImage flat = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = flat.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    graphics.drawImage(image, 0, 0, size.width(), size.height(), Color.WHITE, null);
    graphics.dispose();
    return flat;
  }

  private static BadInputException tooLarge(Path file, String limit) {
    return new BadInputException(file + " is over " + limit + ". Choose a smaller picture.");
  }
}
