package org.preceptor.inference.backbone;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.ParallelPasses;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.weights.Digest;

/** One pass over a video, which encodes each picture that is new. */
final class PatchScan {
  /** More at once fall out of a processor's cache. */
  private static final int CPU_BATCH = 4;

  private static final int GPU_BATCH = 16;

  /** Compression moves the values of a repeated frame by up to this much, apart from a few. */
  private static final int NOISE = 8;

  private static final double FEW = 0.001;

  /** It takes stock about this often, but not after fewer samples than the shortest stage. */
  private static final int STAGES = 40;

  private static final int SHORTEST_STAGE = 60;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Frame(byte[] pixels, String digest) {}

  private final PatchEncoder encoder;
  private final Function<String, Optional<Patches>> known;
  private final Footage footage;
  private final Sampling sampling;
  private final PatchCache.Watcher watcher;
  private final IntBuffer owners;
  private final List<String> digests = new ArrayList<>();
  private final List<FieldOfView> views = new ArrayList<>();
  private final List<Frame> waiting = new ArrayList<>();
  private byte[] latest = new byte[0];

  /** {@code known} finds the pictures that have been encoded before, by their digests. */
  PatchScan(
      PatchEncoder encoder,
      Function<String, Optional<Patches>> known,
      Footage footage,
      Rate rate,
      PatchCache.Watcher watcher) {
    this.encoder = encoder;
    this.known = known;
    this.footage = footage;
    this.sampling = encoder.sampling(rate);
    this.watcher = watcher;
    this.owners = IntBuffer.allocate(rate.count(footage.durationMicros()));
  }

  PatchFile.Index run(Monitor monitor) {
    int stage = Math.max(SHORTEST_STAGE, owners.capacity() / STAGES);
    try (ParallelPasses<List<Patches>> passes = new ParallelPasses<>(this::handOver)) {
      footage.sample(
          sampling,
          frame -> {
            add(frame, passes);
            if (owners.position() % stage == 0 && owners.hasRemaining()) {
              catchUp(passes);
              watcher.reach(Arrays.copyOf(owners.array(), owners.position()));
            }
            monitor.progress("Watching the video", (double) owners.position() / owners.capacity());
          });
      catchUp(passes);
    }
    return new PatchFile.Index(sampling.rate(), owners.array(), digests, views);
  }

  private void add(byte[] frame, ParallelPasses<List<Patches>> passes) {
    if (!repeats(latest, frame)) {
      latest = Arrays.copyOf(frame, sampling.bytesPerPicture());
      String digest = Digest.of(latest);
      digests.add(digest);
      waiting.add(new Frame(latest, digest));
      if (waiting.size() == (Torch.isOnCpu() ? CPU_BATCH : GPU_BATCH)) {
        startWaiting(passes);
      }
    }
    owners.put(digests.size() - 1);
  }

  private void startWaiting(ParallelPasses<List<Patches>> passes) {
    List<Frame> batch = List.copyOf(waiting);
    waiting.clear();
    passes.start(() -> patchesOf(batch));
  }

  private void catchUp(ParallelPasses<List<Patches>> passes) {
    if (!waiting.isEmpty()) {
      startWaiting(passes);
    }
    passes.finish();
  }

  private List<Patches> patchesOf(List<Frame> batch) {
    List<Optional<Patches>> found = batch.stream().map(frame -> known.apply(frame.digest)).toList();
    List<byte[]> unknown =
        IntStream.range(0, found.size())
            .filter(i -> found.get(i).isEmpty())
            .mapToObj(i -> batch.get(i).pixels)
            .toList();
    Iterator<Patches> encoded =
        (unknown.isEmpty() ? List.<Patches>of() : encoder.encode(unknown, sampling)).iterator();
    return found.stream().map(each -> each.orElseGet(encoded::next)).toList();
  }

  private void handOver(List<Patches> batch) {
    batch.forEach(each -> views.add(each.view()));
    watcher.see(batch);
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
}
