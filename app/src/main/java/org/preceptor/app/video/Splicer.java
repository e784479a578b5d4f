package org.preceptor.app.video;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Makes an MP4 of frames from any recordings, each as long as it was there, and of stills between
 * them. Nothing else of the source files gets into it: no tag, date, chapter or other stream.
 */
public final class Splicer implements AutoCloseable {
  /** What OpenH264 can encode. */
  private static final Size LARGEST = new Size(3840, 2160);

  private static final int LEAST_SIDE = 16;
  private static final Time STILL_FRAME = Time.ofSeconds(0.04);

  private final Mp4Writer writer;
  private final boolean withSound;
  private final Map<Recording, SoundReader> sounds = new HashMap<>();
  private Time length = Time.ZERO;

  /**
   * Starts the video, making its folder if need be.
   *
   * @param size one that {@link #encodable} gave
   * @param usualRate about how many frames there are in a second
   */
  public Splicer(Path file, Size size, int usualRate, boolean withSound) {
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder. Give the name of a file to write.");
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      writer = Mp4Writer.timed(file, size, usualRate, withSound);
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(
          file + " cannot be written. Choose a folder that you can write to.", e);
    }
    this.withSound = withSound;
  }

  /** The nearest size to this that a video can have. */
  public static Size encodable(Size wanted) {
    Size fitted = wanted.shrunkToFit(LARGEST);
    return new Size(
        Math.max(LEAST_SIDE, fitted.width() & ~1), Math.max(LEAST_SIDE, fitted.height() & ~1));
  }

  /** Of all that has been added. */
  public Time length() {
    return length;
  }

  /** Adds an image in the place of a recording's frame, with its sound unless it is hidden. */
  public void add(BufferedImage image, Recording source, int frame) {
    TimeRange shown = source.rangeOf(frame);
    byte[] samples = silence(shown.length());
    if (withSound && !source.isHidden(frame)) {
      if (!sounds.containsKey(source)) {
        closeSounds();
      }
      sounds
          .computeIfAbsent(source, SoundReader::new)
          .read(SoundReader.sampleAt(shown.start().micros()), samples);
    }
    append(image, shown.length(), samples);
  }

  /**
   * Shows an image for a while, in silence. Players seek badly into one long frame, so it is many.
   */
  public void hold(BufferedImage image, Time pause) {
    for (Time held = Time.ZERO; held.isBefore(pause); held = held.plus(STILL_FRAME)) {
      append(image, STILL_FRAME, silence(STILL_FRAME));
    }
  }

  /** Completes the video and puts it in place. Closing without this leaves nothing behind. */
  public void finish() {
    writer.finish();
  }

  private byte[] silence(Time next) {
    long samples =
        SoundReader.sampleAt(length.plus(next).micros()) - SoundReader.sampleAt(length.micros());
    return new byte[withSound ? Math.toIntExact(samples * Speaker.SAMPLE_BYTES) : 0];
  }

  private void append(BufferedImage image, Time shown, byte[] samples) {
    writer.write(image, shown.micros());
    if (withSound) {
      writer.write(samples);
    }
    length = length.plus(shown);
  }

  private void closeSounds() {
    sounds.values().forEach(SoundReader::close);
    sounds.clear();
  }

  @Override
  public void close() {
    closeSounds();
    writer.close();
  }
}
