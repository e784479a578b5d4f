package org.preceptor.inference.backbone;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;

/**
 * Gives the patches of a video's pictures. A picture that repeats the one before, or that training
 * has kept, is not encoded again. Patches take about 100 kB a picture, so only training keeps them.
 */
public final class PatchCache {
  /** Follows a {@link #scan}. */
  public interface Watcher {
    /** The next few distinct pictures. */
    void see(List<Patches> pictures);

    /** Now and then before the end: for each sample so far, the number of its picture. */
    default void reach(int[] owners) {}
  }

  private final Path folder;
  private final PatchEncoder encoder;
  private final String identity;

  /** The pictures of the latest glimpse, by their digests. */
  private final Map<String, Patches> glimpsed = new HashMap<>();

  public PatchCache(Path folder, PatchEncoder encoder) {
    this.folder = folder;
    this.encoder = encoder;
    this.identity = encoder.identity();
  }

  /** Changes whenever the patches would. */
  public String identity() {
    return identity;
  }

  /**
   * Hands over the distinct pictures in order, a few at a time, so that memory does not grow with
   * the video. Returns for each sample the number of its picture.
   */
  public int[] scan(Footage footage, Rate rate, Watcher watcher, Monitor monitor) {
    return index(footage, rate, watcher, monitor).owners();
  }

  /**
   * About {@code count} of the pictures of a scan at this rate, spread over the video, without
   * decoding the rest. That scan need not encode them again.
   */
  public List<Patches> glimpse(Footage footage, Rate rate, int count, Monitor monitor) {
    // The middle of an odd number of samples is the middle of one.
    int every = (rate.count(footage.durationMicros()) / count) | 1;
    List<Patches> pictures = new ArrayList<>();
    List<String> digests =
        index(footage, new Rate(rate.perSecond() / every), pictures::addAll, monitor).digests();
    glimpsed.clear();
    IntStream.range(0, pictures.size()).forEach(i -> glimpsed.put(digests.get(i), pictures.get(i)));
    return pictures;
  }

  /** Encodes the video, unless it has been kept at this rate already. */
  public PatchFile keep(Footage footage, Rate rate, Monitor monitor) {
    return kept(footage)
        .filter(file -> file.rate().equals(rate))
        .orElseGet(
            () -> {
              place(footage).write(partial -> write(partial, footage, rate, monitor));
              return kept(footage).orElseThrow();
            });
  }

  private void write(Path path, Footage footage, Rate rate, Monitor monitor) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      Watcher append =
          pictures -> {
            try {
              for (Patches picture : pictures) {
                file.write(picture.values());
              }
            } catch (IOException e) {
              throw new UncheckedIOException("Cannot write " + path + ": " + e.getMessage(), e);
            }
          };
      PatchFile.finish(file, index(footage, rate, append, monitor));
    }
  }

  private PatchFile.Index index(Footage footage, Rate rate, Watcher watcher, Monitor monitor) {
    Optional<PatchFile> kept = kept(footage);
    Function<String, Optional<Patches>> known =
        digest ->
            Optional.ofNullable(glimpsed.get(digest))
                .or(() -> kept.flatMap(file -> file.find(digest)));
    return new PatchScan(encoder, known, footage, rate, watcher).run(monitor);
  }

  private Optional<PatchFile> kept(Footage footage) {
    return PatchFile.open(place(footage).path(), encoder.grid());
  }

  private CacheFile place(Footage footage) {
    return CacheFile.of(folder, footage, identity, ".patches");
  }
}
