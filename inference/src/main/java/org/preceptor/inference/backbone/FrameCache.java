package org.preceptor.inference.backbone;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sampling;

/**
 * A case's pictures, decoded once at one rate and size and kept in the cache, so that an encoder in
 * training can read them in any order without holding them in memory.
 */
public final class FrameCache implements Footage {
  private final Footage source;
  private final Sampling sampling;
  private final Path file;

  private FrameCache(Footage source, Sampling sampling, Path file) {
    this.source = source;
    this.sampling = sampling;
    this.file = file;
  }

  /** Decodes the footage, unless the cache already holds it whole. */
  public static FrameCache of(Footage footage, Sampling sampling, Path cache, Monitor monitor) {
    CacheFile file = CacheFile.of(cache, footage, sampling.toString(), ".rgb");
    FrameCache frameCache = new FrameCache(footage, sampling, file.path());
    if (file.path().toFile().length() != (long) frameCache.length() * sampling.bytesPerPicture()) {
      file.write(partial -> frameCache.decodeInto(partial, monitor));
    }
    return frameCache;
  }

  /** How many pictures it holds. */
  public int length() {
    return sampling.count(source.durationMicros());
  }

  /** Appends {@code count} pictures to a buffer; past the end, the last repeats. */
  public void read(int first, int count, ByteBuffer target) {
    int bytes = sampling.bytesPerPicture();
    try (FileChannel pictures = FileChannel.open(file)) {
      for (int index = first; index < first + count; index++) {
        long start = (long) Math.min(index, length() - 1) * bytes;
        ByteBuffer picture = target.slice(target.position(), bytes);
        while (picture.hasRemaining()) {
          if (pictures.read(picture, start + picture.position()) < 0) {
            throw new EOFException("the file ends early");
          }
        }
        target.position(target.position() + bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  @Override
  public String fingerprint() {
    return source.fingerprint();
  }

  @Override
  public String origin() {
    return source.origin();
  }

  @Override
  public long durationMicros() {
    return source.durationMicros();
  }

  @Override
  public void window(Sampling wanted, int first, int count, Consumer<byte[]> pictures) {
    if (!wanted.equals(sampling)) {
      source.window(wanted, first, count, pictures);
      return;
    }
    ByteBuffer picture = ByteBuffer.allocate(sampling.bytesPerPicture());
    for (int index = first; index < first + count; index++) {
      read(index, 1, picture.clear());
      pictures.accept(picture.array());
    }
  }

  private void decodeInto(Path partial, Monitor monitor) throws IOException {
    try (RandomAccessFile out = new RandomAccessFile(partial.toFile(), "rw")) {
      double total = (double) length() * sampling.bytesPerPicture();
      source.sample(
          sampling,
          picture -> {
            try {
              out.write(picture, 0, sampling.bytesPerPicture());
              monitor.progress("Reading the videos", out.getFilePointer() / total);
            } catch (IOException e) {
              throw new UncheckedIOException("Cannot write " + partial + ": " + e.getMessage(), e);
            }
          });
    }
  }
}
