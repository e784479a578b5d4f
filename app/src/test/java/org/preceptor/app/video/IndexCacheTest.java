package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.timeline.Time;

class IndexCacheTest {
  @TempDir Path folder;

  private Path entry() throws IOException {
    try (Stream<Path> entries = Files.list(folder.resolve("video-index"))) {
      return entries.findFirst().orElseThrow();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264-variable.mp4", "h264-joined.ts", "h264-open-gop.avi"})
  void aRememberedIndexShowsTheSameFramesAndIsNotWrittenAgain(String name) throws IOException {
    Path video = NumberedVideos.fixture(name);
    Time duration = new IndexCache(folder).open(video).duration();
    Files.setLastModifiedTime(entry(), FileTime.fromMillis(0));

    VideoFile again = new IndexCache(folder).open(video);

    assertThat(Files.getLastModifiedTime(entry()).toMillis()).isZero();
    assertThat(again.duration()).isEqualTo(duration);
    try (FrameReader reader = new FrameReader(new Recording(List.of(again)))) {
      assertThat(IntStream.of(119, 0, 61, 59).map(n -> NumberedVideos.numberShown(reader, n)))
          .containsExactly(119, 0, 61, 59);
    }
  }

  @Test
  void aLongReadingSaysHowFarItIsAndCanBeStopped() throws IOException {
    // Two copies of a stream, each followed by 19 MB of empty packets.
    byte[] piece = Files.readAllBytes(NumberedVideos.fixture("h264-joined.ts"));
    byte[] padding = new byte[188 * 50_000];
    for (int at = 0; at < padding.length; at += 188) {
      System.arraycopy(new byte[] {0x47, 0x1f, (byte) 0xff, 0x10}, 0, padding, at, 4);
    }
    Path video = folder.resolve("long.ts");
    for (byte[] part : List.of(piece, padding, padding, piece, padding, padding)) {
      Files.write(video, part, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
    List<Double> told = new ArrayList<>();

    assertThatThrownBy(
            () ->
                new IndexCache(folder)
                    .open(
                        video,
                        share -> {
                          told.add(share);
                          if (share > 0) {
                            throw new CancellationException();
                          }
                        }))
        .isInstanceOf(CancellationException.class);

    assertThat(told).hasSize(2);
    assertThat(told.get(1)).isCloseTo(0.5, within(0.01));
    assertThat(folder.resolve("video-index")).doesNotExist();
  }

  @Test
  void aFileWithNoFrameThatDecodesIsRefusedEveryTime() throws IOException {
    byte[] bytes = Files.readAllBytes(NumberedVideos.fixture("hevc.mp4"));
    int pictures = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("mdat") + 4;
    int length = ByteBuffer.wrap(bytes).getInt(pictures - 8) - 8;
    Arrays.fill(bytes, pictures, pictures + length, (byte) 0);
    Path video = Files.write(folder.resolve("blank.mp4"), bytes);

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> new IndexCache(folder).open(video))
          .hasMessageContaining("too damaged");
    }
  }

  @Test
  void aDamagedEntryIsReplaced() throws IOException {
    Path video = NumberedVideos.fixture("hevc.mp4");
    new IndexCache(folder).open(video);
    byte[] good = Files.readAllBytes(entry());

    for (int length : new int[] {0, 9, good.length - 1}) {
      Files.write(entry(), Arrays.copyOf(good, length));
      assertThat(new IndexCache(folder).open(video).frameCount()).isEqualTo(120);
      assertThat(entry()).hasBinaryContent(good);
    }
  }

  @Test
  void aCacheThatCannotBeWrittenStopsNoVideoFromOpening() throws IOException {
    Path notAFolder = Files.createFile(folder.resolve("cache"));

    assertThat(new IndexCache(notAFolder).open(NumberedVideos.fixture("hevc.mp4")).frameCount())
        .isEqualTo(120);
  }
}
