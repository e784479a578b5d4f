package org.preceptor.app.video;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.AtomicFile;

/** Saves frames as pictures, through the same reader that the player seeks with. */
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
          files.put(moment, encoded(picture, "jpeg"));
        }
      }
    }
    return files;
  }

  /** Writes {@code N.png} for each frame, in the order given, and returns the files. */
  public static List<Path> save(VideoFile video, List<Integer> frames, Path folder) {
    for (int frame : frames) {
      if (frame < 0 || frame >= video.frameCount()) {
        throw new BadInputException(
            "%s has frames 0 to %s, so there is no frame %s. Nothing was written."
                .formatted(video.path(), video.frameCount() - 1, frame));
      }
    }
    List<Path> files = new ArrayList<>();
    Picture picture = new Picture(video.size(), Picture.Layout.RGB);
    try (FrameReader reader = new FrameReader(new Recording(List.of(video)))) {
      for (int frame : frames) {
        reader.read(frame, picture);
        Path file = folder.resolve(frame + ".png");
        AtomicFile.write(file, encoded(picture, "png"));
        files.add(file);
      }
    }
    return List.copyOf(files);
  }

  private static byte[] encoded(Picture picture, String format) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Left to itself, ImageIO would pass a patient's picture through the temporary folder.
    try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture.toImage(), format, output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
