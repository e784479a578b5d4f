package org.preceptor.app.video;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.zip.CRC32;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.AtomicFile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Opens videos without reading through those that it has seen before. An entry that is missing,
 * stale, damaged or cannot be written costs only that reading.
 */
public final class IndexCache {
  private static final Logger LOG = LoggerFactory.getLogger(IndexCache.class);

  /** Raise it whenever the layout changes, or a scan would come to another result. */
  private static final int VERSION = 3;

  private final Path folder;

  /** Keeps its entries in a folder of its own within {@code cache}. */
  public IndexCache(Path cache) {
    folder = cache.resolve("video-index");
  }

  /** As {@link VideoFile#open}. */
  public VideoFile open(Path video) {
    return open(video, fraction -> {});
  }

  /**
   * If the file must be read through, {@code reading} is told 0, and then now and again the share
   * that is done. It may throw to stop.
   */
  public VideoFile open(Path video, DoubleConsumer reading) {
    String fingerprint = VideoFile.fingerprintOf(video);
    Path entry = entry(fingerprint);
    // A fingerprint samples the file, so it can miss a change that keeps the length.
    long modified = video.toFile().lastModified();
    Optional<PacketScan.Result> earlier = recall(entry, modified);
    if (earlier.isPresent()) {
      return VideoFile.known(video, fingerprint, earlier.get());
    }
    reading.accept(0);
    VideoFile read = VideoFile.readThrough(video, fingerprint, reading);
    keep(entry, modified, read);
    return read;
  }

  /** Holds its entries. */
  public Path folder() {
    return folder;
  }

  /** Where the index of the video with this fingerprint is kept. */
  public Path entry(String fingerprint) {
    return folder.resolve(fingerprint);
  }

  private static Optional<PacketScan.Result> recall(Path entry, long modified) {
    if (!Files.isRegularFile(entry)) {
      return Optional.empty();
    }
    try {
      byte[] bytes = Files.readAllBytes(entry);
      int length = bytes.length - Long.BYTES;
      ByteBuffer saved = ByteBuffer.wrap(bytes);
      if (length <= 0
          || saved.getLong(length) != checksum(bytes, length)
          || saved.getInt() != VERSION
          || saved.getLong() != modified) {
        return Optional.empty();
      }
      boolean truncated = saved.get() != 0;
      return Optional.of(new PacketScan.Result(new PacketIndex(saved), truncated));
    } catch (IOException e) {
      LOG.warn("Could not read {}", entry, e);
      return Optional.empty();
    }
  }

  private static void keep(Path entry, long modified, VideoFile video) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(VERSION);
      out.writeLong(modified);
      out.writeBoolean(video.truncated());
      video.index().writeTo(out);
      out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
      AtomicFile.write(entry, bytes.toByteArray());
    } catch (IOException | UncheckedIOException | BadInputException e) {
      LOG.warn("Could not keep a video's index: {}", e.getMessage());
    }
  }

  private static long checksum(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return sum.getValue();
  }
}
