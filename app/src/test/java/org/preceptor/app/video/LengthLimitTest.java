package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LengthLimitTest {
  @TempDir Path folder;

  @Test
  void aFileBeyondTheLimitIsRefusedFromItsOpening() throws IOException {
    Path file = LongVideos.matroska(folder.resolve("a.mkv"), 49 * 1200, 3000);

    assertThatThrownBy(() -> opening(file)).hasMessageContaining("48 hours");
  }

  @Test
  void oneWithinItIsNot() throws IOException {
    Path file = LongVideos.matroska(folder.resolve("a.mkv"), 47 * 1200, 3000);

    assertThat(opening(file).index().frameCount()).isEqualTo(2 * LengthLimit.SAMPLE);
  }

  @Test
  void aBlankOpeningIsNotTakenForTheWholeOfAStream() throws IOException {
    Path file = LongVideos.transportStream(folder.resolve("a.ts"), 10);
    // If it all went on as it began, it would have eight million frames.
    try (RandomAccessFile longer = new RandomAccessFile(file.toFile(), "rw")) {
      longer.setLength(188 * 8_000_000L);
    }

    assertThat(opening(file).index().frameCount()).isPositive();
  }

  private static PacketScan.Result opening(Path file) {
    try (Demuxer demuxer = Demuxer.open(file)) {
      return new PacketScan(file, demuxer).run(2 * LengthLimit.SAMPLE);
    }
  }
}
