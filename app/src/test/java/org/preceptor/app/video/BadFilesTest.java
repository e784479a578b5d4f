package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.video.NumberedVideos.fixture;
import static org.preceptor.app.video.NumberedVideos.numberShown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.BadInputException;

@Timeout(60)
class BadFilesTest {
  @TempDir Path folder;

  @Test
  void eachKindOfNonVideoGetsItsOwnSentence() throws IOException {
    assertRefused(folder.resolve("missing.mp4"), "does not exist");
    assertRefused(folder, "is a folder");
    assertRefused(Files.writeString(folder.resolve("notes.mp4"), "Notes\n"), "is not a video");
    assertRefused(Files.createFile(folder.resolve("empty.mp4")), "is not a video");
    assertRefused(fixture("sound-only.mp4"), "holds no video frames");
    assertRefused(fixture("too-wide.mp4"), "is 8208 by 16 pixels");
  }

  @Test
  void anMp4CutBeforeItsTableOfContentsSaysItWasNeverFinished() throws IOException {
    assertRefused(cut("hevc.mp4", 0.5), "never finished");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h264-long-gop.mp4",
        "h264-open-gop.mkv",
        "h264-b-frames.avi",
        "h264-offset.ts",
        "vp9.webm",
        "wmv.wmv"
      })
  void aTruncatedFilePlaysAsFarAsItGoesAndSaysSo(String name) throws IOException {
    int whole = VideoFile.open(fixture(name)).frameCount();

    VideoFile video = VideoFile.open(cut(name, 0.75));

    assertThat(video.warning().orElseThrow()).contains(name, "is cut short");
    assertThat(video.frameCount()).isBetween(whole / 4, whole * 4 / 5);
    Recording recording = new Recording(List.of(video));
    try (FrameReader reader = new FrameReader(recording)) {
      // Up to three B-frames that show before the last frame stored may have been lost.
      for (int frame = video.frameCount() - 1; frame >= 0; frame--) {
        int lost = frame >= video.frameCount() - 3 ? 3 : 0;
        assertThat(numberShown(reader, frame)).isBetween(frame, frame + lost);
      }
    }
  }

  @Test
  void aJoinedFileThatCarriesOnInAnotherStreamSaysItIsCutShort() {
    assertThat(VideoFile.open(fixture("h264-joined-other-stream.ts")).truncated()).isTrue();
  }

  @Test
  void aTransportStreamThatStartsInMidGopBeginsAtItsFirstKeyFrame() throws IOException {
    byte[] bytes = Files.readAllBytes(fixture("h264-offset.ts"));
    Path file = folder.resolve("late.ts");
    Files.write(file, Arrays.copyOfRange(bytes, 20 * 188, bytes.length));

    Recording recording = Recording.open(List.of(file));

    assertThat(recording.frameCount()).isEqualTo(90);
    try (FrameReader reader = new FrameReader(recording)) {
      assertThat(numberShown(reader, 50)).isEqualTo(80);
      assertThat(numberShown(reader, 0)).isEqualTo(30);
    }
  }

  @Test
  void aFileThatShrinksWhileOpenIsReportedRatherThanShownStale() throws IOException {
    Path file = Files.copy(fixture("h264-long-gop.mp4"), folder.resolve("h264-long-gop.mp4"));
    Recording recording = Recording.open(List.of(file));
    cut("h264-long-gop.mp4", 0.5);

    try (FrameReader reader = new FrameReader(recording)) {
      assertThatThrownBy(() -> numberShown(reader, 85)).hasMessageContaining("has changed");
      assertThatThrownBy(() -> numberShown(reader, 199)).hasMessageContaining("has changed");
      assertThat(numberShown(reader, 3)).isEqualTo(3);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h264-long-gop.mp4",
        "hevc.mp4",
        "h264-open-gop.mkv",
        "h264-b-frames.avi",
        "xvid-packed.avi",
        "h264-joined.ts",
        "mpeg2.mpg",
        "wmv.wmv"
      })
  void randomDamageEitherPlaysOrIsRefusedByName(String name) throws IOException {
    Random random = new Random(3);
    Path file = folder.resolve(name);
    int played = 0;
    for (int trial = 0; trial < 25; trial++) {
      byte[] bytes = Files.readAllBytes(fixture(name));
      random.ints(8, 0, bytes.length).forEach(at -> bytes[at] = (byte) random.nextInt());
      Files.write(file, bytes);
      try {
        Recording recording = Recording.open(List.of(file));
        try (FrameReader reader = new FrameReader(recording)) {
          random.ints(8, 0, recording.frameCount()).forEach(frame -> numberShown(reader, frame));
        }
        played++;
      } catch (BadInputException e) {
        assertThat(e).hasMessageStartingWith(file.toString());
      }
    }
    assertThat(played).isPositive();
  }

  private Path cut(String name, double share) throws IOException {
    byte[] bytes = Files.readAllBytes(fixture(name));
    return Files.write(folder.resolve(name), Arrays.copyOf(bytes, (int) (bytes.length * share)));
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> VideoFile.open(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + " ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining(". ")
        .hasMessageEndingWith(".");
  }
}
