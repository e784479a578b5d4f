package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.app.video.NumberedVideos.fixture;
import static org.preceptor.app.video.NumberedVideos.numberShown;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.timeline.Time;

class RecordingTest {
  @TempDir Path folder;

  @Test
  void threePartsShareOneClockAndOneCountOfFrames() {
    Recording recording =
        Recording.open(
            List.of(
                NumberedVideos.write(folder.resolve("a.mp4"), 0, 10),
                fixture("h264-edit-list.mp4"),
                NumberedVideos.write(folder.resolve("c.mp4"), 200, 50)));

    assertThat(recording.frameCount()).isEqualTo(250);
    assertThat(recording.duration()).isEqualTo(Time.ofSeconds(10));
    IntStream there = IntStream.range(0, 500).map(i -> Math.min(i, 499 - i));
    try (FrameReader reader = new FrameReader(recording)) {
      for (int frame : IntStream.concat(new Random(4).ints(100, 0, 250), there).toArray()) {
        assertThat(recording.startOf(frame)).isEqualTo(new Time(40_000L * frame));
        assertThat(recording.frameAt(new Time(40_000L * frame + 39_999))).isEqualTo(frame);
        assertThat(numberShown(reader, frame)).isEqualTo(frame);
      }
    }
  }

  @Test
  void atAVariableRateTimesComeFromTheFileAndNotFromARate() {
    Recording recording = NumberedVideos.recording("h264-variable.mp4");

    // 60 frames of 0.04 s, then frames of 0.2 s.
    assertThat(recording.startOf(70)).isEqualTo(Time.ofSeconds(4.4));
    assertThat(recording.frameAt(Time.ofSeconds(4.39))).isEqualTo(69);
    assertThat(recording.frameAt(Time.ofSeconds(999))).isEqualTo(119);
  }

  @Test
  void theFingerprintFollowsTheContentAndNotTheName() throws IOException {
    Path original = fixture("mpeg2.mpg");
    Path renamed = Files.copy(original, folder.resolve("手術 Хирург é 🎥 50%d.mp4"));
    byte[] bytes = Files.readAllBytes(original);
    bytes[bytes.length - 1]++;
    Path edited = Files.write(folder.resolve("mpeg2.mpg"), bytes);

    assertThat(VideoFile.open(renamed).fingerprint())
        .isEqualTo(VideoFile.open(original).fingerprint())
        .isNotEqualTo(VideoFile.open(edited).fingerprint());
  }

  @ParameterizedTest
  @ValueSource(strings = {"orange-709.mp4", "orange-jpeg.avi"})
  void coloursAreTrueInEitherLayoutWhateverTheMatrixAndRange(String name) {
    try (FrameReader reader = new FrameReader(NumberedVideos.recording(name))) {
      for (Picture.Layout layout : Picture.Layout.values()) {
        for (Size size : List.of(new Size(64, 64), new Size(21, 9))) {
          Picture picture = new Picture(size, layout);
          reader.read(0, picture);
          Color last = new Color(picture.toImage().getRGB(size.width() - 1, size.height() - 1));
          assertThat(last.getRed()).isCloseTo(224, within(4));
          assertThat(last.getGreen()).isCloseTo(96, within(4));
          assertThat(last.getBlue()).isCloseTo(32, within(4));
        }
      }
    }
  }

  @Test
  void anInterlacedFrameShowsNoCombing() {
    // The fields are numbered 2n and 2n + 1, so woven together the first bar would be striped.
    Picture picture = new Picture(new Size(128, 64), Picture.Layout.BGRA);
    try (FrameReader reader = new FrameReader(NumberedVideos.recording("h264-interlaced.mkv"))) {
      reader.read(7, picture);
    }
    BufferedImage image = picture.toImage();

    assertThat(IntStream.range(0, 24).map(y -> new Color(image.getRGB(8, y)).getGreen()))
        .allMatch(level -> level < 40);
  }

  @Test
  void aVideoThatIsNotFinishedLeavesNoFile() {
    try (Mp4Writer writer = new Mp4Writer(folder.resolve("out.mp4"), new Size(32, 32), 25)) {
      writer.write(new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB));
    }

    assertThat(folder).isEmptyDirectory();
  }
}
