package org.preceptor.inference.backbone;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.Shortage;
import org.preceptor.inference.nn.HalfPrecision;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Safetensors;

/**
 * Computes a case's features once for each encoder and keeps them in a folder that is safe to
 * delete. Pictures stream through in batches, so memory does not grow with the video.
 */
public final class FeatureCache {
  private static final String TENSOR = "features";
  private static final int PICTURES_PER_BATCH = 16;

  private final Path folder;

  public FeatureCache(Path folder) {
    this.folder = folder;
  }

  /**
   * The features, as [count, width]. Pictures at the end that fill no clip are left out, unless
   * they are all there is: then the last is repeated.
   */
  public Tensor features(Footage footage, VideoEncoder encoder, Monitor monitor) {
    int pictures = encoder.sampling().count(footage.durationMicros());
    int[] shape = {Math.max(1, pictures / encoder.span()), encoder.width()};
    CacheFile file =
        CacheFile.of(folder, footage, encoder.identity() + encoder.sampling(), ".safetensors");
    return cached(file.path(), shape)
        .orElseGet(
            () -> {
              Tensor features = Tensors.of(compute(footage, encoder, shape[0], monitor), shape);
              file.write(partial -> Safetensors.write(partial, Map.of(TENSOR, features)));
              return features;
            });
  }

  private static Optional<Tensor> cached(Path path, int[] shape) {
    try (Safetensors file = Safetensors.open(path)) {
      return Optional.of(file.read(TENSOR, shape));
    } catch (RefusedException missingOrDamaged) {
      return Optional.empty();
    }
  }

  private static float[] compute(
      Footage footage, VideoEncoder encoder, int count, Monitor monitor) {
    Batches batches = new Batches(encoder, count, monitor);
    footage.sample(encoder.sampling(), batches::add);
    return batches.finish();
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
      int spans = Math.max(1, PICTURES_PER_BATCH / encoder.span());
      this.clipsAtOnce = spans;
      this.waiting = ByteBuffer.allocate(spans * encoder.span() * pictureBytes);
      this.features = FloatBuffer.allocate(count * encoder.width());
    }

    void add(byte[] picture) {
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
          if (some == 1 || !Shortage.MEMORY.caused(e)) {
            throw e;
          }
          clipsAtOnce = some / 2;
        }
      }
      waiting.clear();
      monitor.progress("Watching the video", (double) features.position() / features.capacity());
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
