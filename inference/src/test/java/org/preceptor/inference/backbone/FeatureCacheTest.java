package org.preceptor.inference.backbone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

class FeatureCacheTest {
  private static final Sampling SAMPLING = new Sampling(1, 1, 1);

  @TempDir Path folder;
  private final AtomicInteger decodes = new AtomicInteger();

  @Test
  void eachClipIsEncodedInOrderAndAnIncompleteLastOneIsLeftOut() {
    // Pictures 0 to 20 in clips of 4 have the means 1.5, 5.5, ...; picture 20 fills no clip.
    assertThat(features(21, new Mean(4, "a"))).containsExactly(1.5f, 5.5f, 9.5f, 13.5f, 17.5f);
  }

  @Test
  void outOfMemoryItEncodesFewerClipsAtOnceUntilEvenOneIsTooMany() {
    assertThatThrownBy(() -> features(7, new Mean(1, "a", 0))).hasMessage("CUDA out of memory.");
    assertThat(features(7, new Mean(1, "a", 2))).containsExactly(0, 1, 2, 3, 4, 5, 6);
  }

  @Test
  void aVideoShorterThanAClipRepeatsItsLastPicture() {
    assertThat(features(2, new Mean(4, "a"))).containsExactly(0.75f);
  }

  @Test
  void aVideoIsDecodedOnceForEachEncoder() {
    features(3, new Mean(1, "a"));
    assertThat(features(3, new Mean(1, "a"))).containsExactly(0, 1, 2);
    assertThat(decodes).hasValue(1);

    features(3, new Mean(1, "retrained"));
    assertThat(decodes).hasValue(2);
  }

  @Test
  void onlyTheEncodersWithNothingInTheCacheAreShownTheVideo() {
    features(8, new Mean(1, "known"));
    new FeatureCache(folder)
        .keep(
            counting(8),
            List.of(new Mean(1, "known"), new Mean(4, "new")),
            (activity, fraction) -> {});
    assertThat(decodes).hasValue(2);
    assertThat(features(8, new Mean(4, "new"))).containsExactly(1.5f, 5.5f);
    assertThat(decodes).hasValue(2);
  }

  @Test
  void aDamagedEntryIsComputedAgain() throws IOException {
    features(3, new Mean(1, "a"));
    try (Stream<Path> files = Files.walk(folder)) {
      Files.writeString(files.filter(Files::isRegularFile).findAny().orElseThrow(), "torn");
    }

    assertThat(features(3, new Mean(1, "a"))).containsExactly(0, 1, 2);
  }

  @Test
  void aReelReadsInAnyOrderWithoutDecodingAgain() {
    FrameCache.of(counting(5), SAMPLING, folder, (activity, fraction) -> {});
    FrameCache frameCache =
        FrameCache.of(counting(5), SAMPLING, folder, (activity, fraction) -> {});
    ByteBuffer pictures = ByteBuffer.allocate(12);

    frameCache.read(3, 3, pictures);
    frameCache.read(1, 1, pictures);

    assertThat(pictures.array()).containsExactly(3, 3, 3, 4, 4, 4, 4, 4, 4, 1, 1, 1);
    assertThat(decodes).hasValue(1);
  }

  private float[] features(int seconds, VideoEncoder encoder) {
    try (Scope scope = Scope.open()) {
      return new FeatureCache(folder)
          .features(counting(seconds), encoder, (activity, fraction) -> {})
          .toFloats();
    }
  }

  /** Each picture is one pixel whose value is its number. */
  private Footage counting(int seconds) {
    return new Footage() {
      @Override
      public String fingerprint() {
        return "../counting/" + seconds;
      }

      @Override
      public long durationMicros() {
        return seconds * 1_000_000L;
      }

      @Override
      public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
        decodes.incrementAndGet();
        for (byte value = (byte) first; value < first + count; value++) {
          pictures.accept(new byte[] {value, value, value});
        }
      }
    };
  }

  private record Mean(int span, String identity, int mostPictures) implements VideoEncoder {
    Mean(int span, String identity) {
      this(span, identity, Integer.MAX_VALUE);
    }

    @Override
    public Sampling sampling() {
      return SAMPLING;
    }

    @Override
    public int width() {
      return 1;
    }

    @Override
    public Tensor encode(Tensor pictures) {
      if (pictures.size(0) > mostPictures) {
        throw new IllegalStateException("CUDA out of memory.");
      }
      return pictures.reshape(-1, 3 * span).mean(1);
    }
  }
}
