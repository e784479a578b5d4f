package org.preceptor.inference.backbone;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ResourceShortage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.HalfPrecision;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.weights.Safetensors;

/**
 * Computes a case's features once for each encoder and keeps them in a folder that is safe to
 * delete. Pictures stream through in batches, so memory does not grow with the video.
 */
public final class FeatureCache {
  private static final String TENSOR = "features";
  private static final String EXTENSION = ".safetensors";
  private static final int PICTURES_PER_BATCH = 16;

  /**
   * Four pictures of 384 by 216. Maps of more fall out of a processor's cache, and slow it down.
   */
  private static final int PIXELS_PER_CPU_BATCH = 4 * 384 * 216;

  private final Path folder;

  public FeatureCache(Path folder) {
    this.folder = folder;
  }

  /**
   * The features, as [count, width]. Pictures at the end that fill no clip are left out, unless
   * they are all there is: then the last is repeated.
   */
  public Tensor features(Footage footage, VideoEncoder encoder, Monitor monitor) {
    Entry entry = entry(footage, encoder);
    return entry.read().orElseGet(() -> compute(footage, List.of(encoder), monitor).get(0));
  }

  /** Features that the caller computes, if none are kept under their {@code identity}. */
  public Tensor features(
      Footage footage, String identity, int count, int width, Supplier<float[]> values) {
    Entry entry = new Entry(count, width, CacheFile.of(folder, footage, identity, EXTENSION));
    return entry.read().orElseGet(() -> entry.write(values.get()));
  }

  /** Computes the features that are missing for any of the encoders, in one pass over the video. */
  public void keep(Footage footage, List<VideoEncoder> encoders, Monitor monitor) {
    try (Scope scope = Scope.open()) {
      List<VideoEncoder> missing =
          encoders.stream().filter(encoder -> entry(footage, encoder).read().isEmpty()).toList();
      if (!missing.isEmpty()) {
        compute(footage, missing, monitor);
      }
    }
  }

  private Entry entry(Footage footage, VideoEncoder encoder) {
    int pictures = encoder.sampling().count(footage.durationMicros());
    return new Entry(
        Math.max(1, pictures / encoder.span()),
        encoder.width(),
        CacheFile.of(folder, footage, encoder.identity() + encoder.sampling(), EXTENSION));
  }

  private List<Tensor> compute(Footage footage, List<VideoEncoder> encoders, Monitor monitor) {
    List<Entry> entries = encoders.stream().map(encoder -> entry(footage, encoder)).toList();
    List<Batches> all = new ArrayList<>();
    Monitor slowest =
        (activity, fraction) ->
            monitor.progress(activity, all.stream().mapToDouble(Batches::done).min().orElseThrow());
    for (int index = 0; index < entries.size(); index++) {
      all.add(new Batches(encoders.get(index), entries.get(index).count(), slowest));
    }
    footage.sample(all.stream().map(Batches::viewer).toList());
    return IntStream.range(0, all.size())
        .mapToObj(index -> entries.get(index).write(all.get(index).finish()))
        .toList();
  }

  private record Entry(int count, int width, CacheFile file) {
    Optional<Tensor> read() {
      try (Safetensors saved = Safetensors.open(file.path())) {
        return Optional.of(saved.read(TENSOR, new int[] {count, width}));
      } catch (RefusedException missingOrDamaged) {
        return Optional.empty();
      }
    }

    Tensor write(float[] values) {
      Tensor features = Tensors.of(values, count, width);
      file.write(partial -> Safetensors.write(partial, Map.of(TENSOR, features)));
      return features;
    }
  }

  private static final class Batches {
    private final VideoEncoder encoder;
    private final Monitor monitor;
    private final ByteBuffer waiting;
    private final FloatBuffer features;
    private final int pictureBytes;
    private int clipsAtOnce;

    Batches(VideoEncoder encoder, int count, Monitor monitor) {
      this.encoder = encoder;
      this.monitor = monitor;
      this.pictureBytes = encoder.sampling().bytesPerPicture();
      int suited = Torch.isOnCpu() ? PIXELS_PER_CPU_BATCH / (pictureBytes / 3) : PICTURES_PER_BATCH;
      int spans = Math.max(1, Math.min(suited, PICTURES_PER_BATCH) / encoder.span());
      this.clipsAtOnce = spans;
      this.waiting = ByteBuffer.allocate(spans * encoder.span() * pictureBytes);
      this.features = FloatBuffer.allocate(count * encoder.width());
    }

    Footage.Viewer viewer() {
      return new Footage.Viewer(encoder.sampling(), this::add);
    }

    double done() {
      return (double) features.position() / features.capacity();
    }

    private void add(byte[] picture) {
      if (!waiting.put(picture, 0, pictureBytes).hasRemaining()) {
        encodeWaiting();
      }
    }

    float[] finish() {
      while (features.position() == 0 && waiting.position() < encoder.span() * pictureBytes) {
        waiting.put(waiting.array(), waiting.position() - pictureBytes, pictureBytes);
      }
      encodeWaiting();
      if (features.hasRemaining()) {
        throw new IllegalStateException("The footage gave fewer pictures than its length implies");
      }
      return features.array();
    }

    private void encodeWaiting() {
      int clips = waiting.position() / pictureBytes / encoder.span();
      for (int done = 0; done < clips; ) {
        int some = Math.min(clipsAtOnce, clips - done);
        try {
          features.put(encode(done * encoder.span(), some * encoder.span()));
          done += some;
        } catch (RuntimeException e) {
          if (some == 1 || !ResourceShortage.MEMORY.caused(e)) {
            throw e;
          }
          clipsAtOnce = some / 2;
        }
      }
      waiting.clear();
      monitor.progress("Watching the video", done());
    }

    private float[] encode(int first, int count) {
      Sampling size = encoder.sampling();
      byte[] pixels =
          first == 0
              ? waiting.array()
              : Arrays.copyOfRange(
                  waiting.array(), first * pictureBytes, (first + count) * pictureBytes);
      try (Scope scope = Scope.open()) {
        Tensor pictures = Tensors.ofBytes(pixels, count, size.height(), size.width(), 3);
        return HalfPrecision.whereFaster(() -> encoder.encode(pictures));
      }
    }
  }
}
