package org.preceptor.inference.backbone;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Rate;

/**
 * The patches of a video's distinct pictures, which training reads in any order. The file holds
 * those pictures' patches, all of one length, then an index as JSON, and last the place where that
 * starts.
 */
public final class PatchFile {
  private static final ObjectMapper JSON = new ObjectMapper();

  /**
   * What the file holds.
   *
   * @param owners for each sample at that rate, the picture that it shows
   * @param digests of each picture's pixels
   */
  @SuppressWarnings("ArrayRecordComponent") // One value a sample, and never compared.
  record Index(Rate rate, int[] owners, List<String> digests, List<FieldOfView> views) {}

  private final Path path;
  private final Patches.Grid grid;
  private final Index index;
  private final Map<String, Integer> byDigest = new HashMap<>();

  private PatchFile(Path path, Patches.Grid grid, Index index) {
    this.path = path;
    this.grid = grid;
    this.index = index;
    IntStream.range(0, size())
        .forEach(picture -> byDigest.put(index.digests.get(picture), picture));
  }

  /** Empty if the file is missing or cut short. */
  static Optional<PatchFile> open(Path path, Patches.Grid grid) {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      file.seek(file.length() - Long.BYTES);
      long start = file.readLong();
      file.seek(start);
      Index index = JSON.readValue(Channels.newInputStream(file.getChannel()), Index.class);
      return Optional.of(new PatchFile(path, grid, index))
          .filter(whole -> start == (long) index.views.size() * grid.bytes());
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Ends a file to which the pictures' patches have been written. */
  static void finish(RandomAccessFile file, Index index) throws IOException {
    long start = file.getFilePointer();
    file.write(JSON.writeValueAsBytes(index));
    file.writeLong(start);
  }

  public Rate rate() {
    return index.rate;
  }

  /** How many distinct pictures there are. */
  public int size() {
    return index.views.size();
  }

  /** The picture that shows at a moment. */
  public int pictureAt(long micros) {
    return index.owners[Math.min(index.rate.sampleAt(micros), index.owners.length - 1)];
  }

  /** For each picture, the moment at which it was first seen. */
  public long[] moments() {
    long[] moments = new long[size()];
    for (int sample = index.owners.length - 1; sample >= 0; sample--) {
      moments[index.owners[sample]] = index.rate.centreMicros(sample);
    }
    return moments;
  }

  public Patches read(int picture) {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      byte[] values = new byte[grid.bytes()];
      file.seek((long) picture * values.length);
      file.readFully(values);
      return new Patches(index.views.get(picture), values);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path + ": " + e.getMessage(), e);
    }
  }

  Optional<Patches> find(String digest) {
    return Optional.ofNullable(byDigest.get(digest)).map(this::read);
  }
}
