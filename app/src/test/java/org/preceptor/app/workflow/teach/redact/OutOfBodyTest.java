package org.preceptor.app.workflow.teach.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.video.Mp4Writer;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.TimeRange;

class OutOfBodyTest extends InAClassroom {
  private static final int TISSUE = 0xa04038;
  private static final int DRAPE = 0x3070a0;
  private static final int WALL = 0xc8c8c0;

  @Test
  void drapesAndWallsAreSuggestedUntilTheyAreCutAndDarknessIsNot() {
    Path video = folder.resolve("colours.mp4");
    BufferedImage image = new BufferedImage(64, 36, BufferedImage.TYPE_INT_RGB);
    try (Mp4Writer writer = new Mp4Writer(video, new Size(64, 36), 1)) {
      for (int colour : new int[] {WALL, TISSUE, TISSUE, 0, TISSUE, DRAPE, DRAPE, TISSUE, TISSUE}) {
        Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), colour);
        writer.write(image);
      }
      writer.finish();
    }
    Case subject = room.add("one", video);
    assertThat(suggest(subject))
        .containsExactly(TimeRange.ofSeconds(0, 1.5), TimeRange.ofSeconds(4.5, 7.5));

    room.redact(subject, Redaction.cutting(TimeRange.ofSeconds(4.5, 7.5)));
    assertThat(suggest(subject)).containsExactly(TimeRange.ofSeconds(0, 1.5));
  }

  /** The threshold was chosen on VID68 and VID70, which are therefore not here. */
  @Tag("real-data")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "cholect50-timelapse/VID74.mp4",
        "cholect50-timelapse/VID75.mp4",
        "cholec-clips/VID25_324.mp4",
        "cholec-clips/VID43_147.mp4"
      })
  void littleOfAViewOfTheAbdomenIsSuggested(String file) {
    assertThat(shareSuggested(file)).isLessThan(0.05);
  }

  @Tag("real-data")
  @Test
  void aCameraThatIsDrawnBackIntoItsPortIsSuggestedToo() {
    assertThat(shareSuggested("cholec-clips/VID05_1858.mp4")).isGreaterThan(0.9);
  }

  private double shareSuggested(String file) {
    Case subject = room.add("real", Path.of(System.getProperty("preceptor.data"), file));
    double seconds = suggest(subject).stream().mapToDouble(range -> range.length().seconds()).sum();
    System.out.printf(
        "%s: %.1f of %.0f s suggested%n", file, seconds, subject.duration().seconds());
    return seconds / subject.duration().seconds();
  }

  private List<TimeRange> suggest(Case subject) {
    return new OutOfBody(room.project).suggest(subject, (activity, fraction) -> {});
  }
}
