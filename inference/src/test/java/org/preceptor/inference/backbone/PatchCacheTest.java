package org.preceptor.inference.backbone;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.weights.Loaded;

class PatchCacheTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final Rate EACH_SECOND = new Rate(1);

  @TempDir Path folder;
  private final AtomicInteger encoded = new AtomicInteger();
  private final AtomicInteger decoded = new AtomicInteger();

  /** Twelve seconds, with a new shade every four, and a little noise on every frame. */
  private final Footage video =
      new Footage() {
        @Override
        public String fingerprint() {
          return "shades";
        }

        @Override
        public long durationMicros() {
          return 12_000_000;
        }

        @Override
        public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
          byte[] picture = new byte[sampling.bytesPerPicture()];
          for (int sample = first; sample < first + count; sample++) {
            long second = sampling.centreMicros(sample) / 1_000_000;
            for (int i = 0; i < picture.length; i++) {
              picture[i] = (byte) (60 + (i % 3 == second / 4 ? 100 : 0) + second % 4);
            }
            decoded.incrementAndGet();
            pictures.accept(picture);
          }
        }
      };

  /** Each patch is one pixel. */
  private final class Pixels implements PatchNetwork {
    @Override
    public int patchSize() {
      return 1;
    }

    @Override
    public int tokenWidth() {
      return 3;
    }

    @Override
    public Tensor patchTokens(Tensor pictures) {
      encoded.addAndGet(pictures.size(0));
      return pictures.reshape(pictures.size(0), -1, 3);
    }
  }

  @Test
  void aRepeatedFrameIsEncodedOnceAndAnAnalysisKeepsNothing() {
    assertThat(cache().scan(video, EACH_SECOND, pictures -> {}, QUIET))
        .containsExactly(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2);
    assertThat(encoded).hasValue(3);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void whatTrainingKeptServesTheNextTrainingAndAnAnalysis() {
    PatchFile kept = cache().keep(video, EACH_SECOND, QUIET);
    cache().keep(video, EACH_SECOND, QUIET);
    assertThat(decoded).hasValue(12);

    List<Patches> again = new ArrayList<>();
    cache().scan(video, EACH_SECOND, again::addAll, QUIET);

    assertThat(encoded).hasValue(3);
    assertThat(kept.moments()).containsExactly(500_000, 4_500_000, 8_500_000);
    // The brightest colour of the second shade is green.
    assertThat(again.get(1).values()).isEqualTo(kept.read(1).values());
    assertThat(again.get(1).values()[1]).isEqualTo((byte) 255);
  }

  @Test
  void aPictureThatWasGlimpsedIsNotEncodedAgain() {
    PatchCache cache = cache();
    Rate everyFourSeconds = new Rate(0.25);

    assertThat(cache.glimpse(video, everyFourSeconds, 1, QUIET)).hasSize(1);
    assertThat(cache.scan(video, everyFourSeconds, pictures -> {}, QUIET)).containsExactly(0, 1, 2);
    assertThat(encoded).hasValue(3);
  }

  @Test
  void aFileThatWasCutShortIsMadeAgain() throws IOException {
    cache().keep(video, EACH_SECOND, QUIET);
    try (Stream<Path> files = Files.walk(folder)) {
      Path file = files.filter(Files::isRegularFile).findAny().orElseThrow();
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 500));
    }

    assertThat(cache().keep(video, EACH_SECOND, QUIET).size()).isEqualTo(3);
    assertThat(encoded).hasValue(6);
  }

  private PatchCache cache() {
    Loaded<PatchNetwork> network = new Loaded<>(new Pixels(), Parameters.fresh());
    return new PatchCache(
        folder, PatchEncoder.of(network, Parameters.fresh(), Normalisation.SIGNED, 9, 14));
  }
}
