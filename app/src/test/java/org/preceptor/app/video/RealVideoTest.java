package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Time;

@Tag("real-data")
class RealVideoTest {
  private final Path clips =
      Path.of(Objects.requireNonNull(System.getProperty("preceptor.data"), "Set preceptor.data"))
          .resolve("cholec-clips");

  @Test
  void seeksInASurgicalClipGiveThePixelsThatPlayingThroughDoes() {
    Recording recording = Recording.open(List.of(clips.resolve("VID25_324.mp4")));
    assertThat(recording.frameCount()).isEqualTo(800);
    assertThat(recording.duration()).isEqualTo(Time.ofSeconds(32));
    assertThat(recording.size()).isEqualTo(new Size(854, 480));

    try (FrameReader reader = new FrameReader(recording)) {
      int[] played = IntStream.range(0, 800).map(frame -> checksum(reader, frame)).toArray();
      new Random(5)
          .ints(100, 0, 800)
          .forEach(frame -> assertThat(checksum(reader, frame)).isEqualTo(played[frame]));
    }
  }

  @Test
  void aBrokenExportSaysThatItHasNoFrames() {
    assertThatThrownBy(() -> VideoFile.open(clips.resolve("no-frames.mp4")))
        .hasMessageContaining("no-frames.mp4 holds no video frames");
  }

  private static int checksum(FrameReader reader, int frame) {
    Picture picture = new Picture(new Size(214, 120), Picture.Layout.RGB);
    reader.read(frame, picture);
    return Arrays.hashCode(picture.pixels());
  }
}
