package org.preceptor.app.workflow.teach.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.redact.InAClassroom;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ExportStillTest extends InAClassroom {
  @Test
  void aStillIsMaskedAndDrawnOnAndACutFrameIsRefused() throws IOException {
    Case subject = room.add("operation", 25);
    room.redact(
        subject,
        Redaction.masking(new Mask(new Spot(0, 0), new Spot(0.125, 0.5)))
            .plus(Redaction.cutting(TimeRange.ofSeconds(0.32, 0.48))));
    Stroke line =
        new Stroke(
            Time.ofSeconds(0.28),
            Stroke.Tool.PEN,
            Stroke.Ink.YELLOW,
            List.of(new Spot(0, 0.9), new Spot(1, 0.9)),
            "");

    BufferedImage plain = still(subject, 0.28, List.of());
    BufferedImage drawn = still(subject, 0.28, List.of(line));

    // Frame 7, with its lowest bit masked.
    assertThat(NumberedVideos.numberIn(plain)).isEqualTo(6);
    int y = (int) (0.9 * plain.getHeight());
    assertThat(drawn.getRGB(plain.getWidth() / 2, y))
        .isNotEqualTo(plain.getRGB(plain.getWidth() / 2, y));
    assertThatThrownBy(() -> still(subject, 0.36, List.of()))
        .hasMessageContaining("is cut or blanked");
  }

  private BufferedImage still(Case subject, double seconds, List<Stroke> drawn) throws IOException {
    Path file = folder.resolve("still.png");
    new ExportClip(room.project, ShareOptions.USUAL, drawn)
        .writeStill(
            Clip.of(subject.id(), TimeRange.ofSeconds(seconds, seconds + 0.04), ""),
            Destination.of(room.project, file, Destination.AGREED),
            (activity, fraction) -> {});
    return ImageIO.read(file.toFile());
  }
}
