package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class SplicerTest {
  @TempDir Path folder;

  @Test
  void soundStaysWithItsFramesAcrossAPauseAndACutAndIsSilentWhereBlanked() {
    // It beeps for the first tenth of seconds 1, 3 and 5.
    Recording source =
        NumberedVideos.recording("beeps-aac.mp4")
            .under(
                new Redaction(
                    List.of(),
                    List.of(TimeRange.ofSeconds(1.6, 2.6)),
                    List.of(TimeRange.ofSeconds(4.8, 5.2))));
    BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    try (Splicer splicer = new Splicer(folder.resolve("out.mp4"), new Size(16, 16), 25, true)) {
      splicer.hold(image, Time.ofSeconds(1));
      source
          .framesIn(TimeRange.ofSeconds(0.8, 5.6))
          .forEach(frame -> splicer.add(image, source, frame));
      splicer.finish();
    }

    // Second 1 comes 0.2 s after the pause of 1 s, and second 3 one second later, as one is cut.
    try (SoundReader reader = new SoundReader(Recording.open(List.of(folder.resolve("out.mp4"))))) {
      assertThat(IntStream.range(0, 48).filter(tenth -> isLoud(reader, tenth)))
          .containsExactly(12, 22);
    }
  }

  /** Listens to the middle fifth of a tenth of a second. */
  private static boolean isLoud(SoundReader reader, int tenth) {
    byte[] samples = new byte[Speaker.SAMPLES_PER_SECOND / 50 * Speaker.SAMPLE_BYTES];
    reader.read(SoundReader.sampleAt(tenth * 100_000L + 40_000), samples);
    ShortBuffer levels = ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    return IntStream.range(0, levels.limit())
        .anyMatch(index -> Math.abs(levels.get(index)) > Short.MAX_VALUE / 4);
  }
}
