package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.app.video.NumberedVideos.numberShown;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.timeline.Time;

/** Counts and lengths are those that make-fixtures.sh asks ffmpeg for. */
@ParameterizedClass(name = "{0}")
@CsvSource(
    textBlock =
        """
        # file,               frames, seconds, first number, step
        h264-long-gop.mp4,    200,    8.0,     0,  1
        h264-edit-list.mp4,   190,    7.6,     10, 1
        h264-variable.mp4,    120,    14.24,   0,  1
        h264-ntsc.mov,        120,    4.004,   0,  1
        h264-open-gop.mkv,    120,    4.8,     0,  1
        h264-interlaced.mkv,  60,     2.4,     0,  2
        h264-long-sound.mkv,  50,     2.0,     0,  1
        h264-b-frames.avi,    120,    4.8,     0,  1
        h264-open-gop.avi,    120,    4.8,     0,  1
        h264-offset.ts,       120,    4.8,     0,  1
        h264-clock-wraps.ts,  120,    4.8,     0,  1
        h264-untimed.mpg,     120,    4.8,     0,  1
        h264-joined.ts,       120,    4.8,     0,  1
        h264-wide-pixels.mp4, 10,     0.4,     0,  1
        h264-turned-90.mp4,   10,     0.4,     0,  1
        h264-turned-180.mp4,  10,     0.4,     0,  1
        h264-turned-270.mp4,  10,     0.4,     0,  1
        hevc.mp4,             120,    4.8,     0,  1
        vp9.webm,             120,    4.8,     0,  1
        mpeg2.mpg,            120,    4.8,     0,  1
        mpeg4.avi,            120,    4.8,     0,  1
        xvid-packed.avi,      117,    4.68,    0,  1
        h264-from-avi.mp4,    120,    4.8,     0,  1
        mjpeg.avi,            40,     1.6,     0,  1
        wmv.wmv,              120,    4.8,     0,  1
        h264-thumbnail.mkv,   40,     1.6,     0,  1
        h264-joined-late.ts,  84,     3.36,    36, 1
        palette.avi,          20,     0.8,     0,  1
        mpeg2.mxf,            40,     1.6,     0,  1
        h264.mxf,             40,     1.6,     0,  1
        """)
class ExactFramesTest {
  private final String name;
  private final int frames;
  private final double seconds;
  private final int first;
  private final int step;
  private Recording recording;

  ExactFramesTest(String name, int frames, double seconds, int first, int step) {
    this.name = name;
    this.frames = frames;
    this.seconds = seconds;
    this.first = first;
    this.step = step;
  }

  @BeforeEach
  void open() {
    recording = NumberedVideos.recording(name);
  }

  @Test
  void countLengthAndSizeAreExact() {
    assertThat(recording.frameCount()).as(name).isEqualTo(frames);
    assertThat(recording.duration().seconds()).as(name).isCloseTo(seconds, within(1e-5));
    assertThat(recording.startOf(0)).isEqualTo(Time.ZERO);
    assertThat(recording.size()).as(name).isEqualTo(new Size(128, 64));
    assertThat(recording.parts().get(0).truncated()).as(name).isFalse();
  }

  @Test
  void aHundredRandomSeeksEachShowTheirFrame() {
    assertShows(new Random(1).ints(100, 0, frames));
  }

  @Test
  void steppingToTheEndAndBackNeverSkipsOrRepeats() {
    assertShows(IntStream.range(0, 2 * frames).map(i -> Math.min(i, 2 * frames - 1 - i)));
  }

  @Test
  void steppingEitherWayAfterASeekNeverSkipsOrRepeats() {
    assertShows(
        new Random(2)
            .ints(15, 3, frames - 3)
            .flatMap(at -> IntStream.of(0, 1, 2, 1, 0, -1, -2, -3, -2, 3).map(by -> at + by)));
  }

  @Test
  void eachSampleShowsTheFrameAtItsCentre() {
    for (double rate : new double[] {0.4, 3, 60}) {
      Picture picture = new Picture(new Size(32, 16), Picture.Layout.RGB);
      List<Integer> shown = new ArrayList<>();
      new Sampler(recording)
          .sample(
              new Sampling(rate, 32, 16),
              pixels -> {
                System.arraycopy(pixels, 0, picture.pixels(), 0, pixels.length);
                shown.add(NumberedVideos.numberIn(picture.toImage()));
              });
      assertThat(shown)
          .as("%s at %s a second", name, rate)
          .isEqualTo(
              IntStream.range(0, (int) Math.ceil(recording.duration().seconds() * rate - 1e-9))
                  .mapToObj(i -> first + step * recording.frameAt(Time.ofSeconds((i + 0.5) / rate)))
                  .toList());
    }
  }

  private void assertShows(IntStream order) {
    int[] asked = order.toArray();
    // The least memory makes the decoder seek where a reader would otherwise remember.
    for (int memory : new int[] {FrameDecoder.LEAST_MEMORY, 16}) {
      try (FrameReader reader = new FrameReader(recording, memory)) {
        assertThat(IntStream.of(asked).map(frame -> numberShown(reader, frame)).toArray())
            .as(name)
            .isEqualTo(IntStream.of(asked).map(frame -> first + step * frame).toArray());
      }
    }
  }
}
