package org.preceptor.inference.backbone;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.weights.Digest;

/**
 * Gives the patches of a video's pictures. A picture that repeats the one before, or that training
 * has kept, is not encoded again. Patches take about 100 kB a picture, so only training keeps them.
 */
public final class PatchCache {
  /** More at once fall out of a processor's cache. */
  private static final int CPU_BATCH = 4;

  private static final int GPU_BATCH = 16;

  /** Compression moves the values of a repeated frame by up to this much, apart from a few. */
  private static final int NOISE = 8;

  private static final double FEW = 0.001;

  /** A scan takes stock at most this often, and after no fewer samples than this. */
  private static final int STAGES = 40;

  private static final int SHORTEST_STAGE = 60;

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
    return new Scan(footage, rate, watcher, monitor).run().owners();
  }

  /** A few pictures that are spread over the video, without decoding the rest. */
  public List<Patches> glimpse(Footage footage, int count, Monitor monitor) {
    Rate rate = new Rate(count * 1e6 / footage.durationMicros());
    List<Patches> pictures = new ArrayList<>();
    scan(footage, rate, pictures::addAll, monitor);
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
      PatchFile.finish(file, new Scan(footage, rate, append, monitor).run());
    }
  }

  private Optional<PatchFile> kept(Footage footage) {
    return PatchFile.open(place(footage).path(), encoder.grid());
  }

  private CacheFile place(Footage footage) {
    return CacheFile.of(folder, footage, identity, ".patches");
  }

  private static boolean repeats(byte[] earlier, byte[] frame) {
    int changed = 0;
    for (int i = 0; i < earlier.length && changed <= FEW * earlier.length; i++) {
      if (Math.abs(Byte.toUnsignedInt(earlier[i]) - Byte.toUnsignedInt(frame[i])) > NOISE) {
        changed++;
      }
    }
    return earlier.length > 0 && changed <= FEW * earlier.length;
  }

  /** One pass over a video. */
  private final class Scan {
    private final Footage footage;
    private final Sampling sampling;
    private final Watcher watcher;
    private final Monitor monitor;
    private final Optional<PatchFile> known;
    private final IntBuffer owners;
    private final List<String> digests = new ArrayList<>();
    private final List<FieldOfView> views = new ArrayList<>();
    private final List<byte[]> waiting = new ArrayList<>();
    private byte[] latest = new byte[0];

    Scan(Footage footage, Rate rate, Watcher watcher, Monitor monitor) {
      this.footage = footage;
      this.sampling = encoder.sampling(rate);
      this.watcher = watcher;
      this.monitor = monitor;
      this.known = kept(footage);
      this.owners = IntBuffer.allocate(rate.count(footage.durationMicros()));
    }

    PatchFile.Index run() {
      footage.sample(sampling, this::add);
      encodeWaiting();
      return new PatchFile.Index(sampling.rate(), owners.array(), digests, views);
    }

    private void add(byte[] frame) {
      if (!repeats(latest, frame)) {
        latest = Arrays.copyOf(frame, sampling.bytesPerPicture());
        digests.add(Digest.of(latest));
        waiting.add(latest);
        if (waiting.size() == (Torch.isOnCpu() ? CPU_BATCH : GPU_BATCH)) {
          encodeWaiting();
        }
      }
      owners.put(digests.size() - 1);
      int stage = Math.max(SHORTEST_STAGE, owners.capacity() / STAGES);
      if (owners.position() % stage == 0 && owners.hasRemaining()) {
        encodeWaiting();
        watcher.reach(Arrays.copyOf(owners.array(), owners.position()));
      }
      monitor.progress("Watching the video", (double) owners.position() / owners.capacity());
    }

    private void encodeWaiting() {
      List<Optional<Patches>> found =
          digests.subList(views.size(), digests.size()).stream()
              .map(digest -> known.flatMap(file -> file.find(digest)))
              .toList();
      List<byte[]> unknown =
          IntStream.range(0, found.size())
              .filter(i -> found.get(i).isEmpty())
              .mapToObj(waiting::get)
              .toList();
      Iterator<Patches> encoded =
          (unknown.isEmpty() ? List.<Patches>of() : encoder.encode(unknown, sampling)).iterator();
      List<Patches> batch = found.stream().map(each -> each.orElseGet(encoded::next)).toList();
      waiting.clear();
      batch.forEach(each -> views.add(each.view()));
      if (!batch.isEmpty()) {
        watcher.see(batch);
      }
    }
  }
}
