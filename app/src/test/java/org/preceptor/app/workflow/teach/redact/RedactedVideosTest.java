package org.preceptor.app.workflow.teach.redact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.video.Mp4Writer;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.review.ExportReport;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class RedactedVideosTest extends InAClassroom {
  @Test
  void aCopyIsMaskedAndIsBlackWhereTheCaseIsCutOrBlanked() {
    Case subject = room.add("one", 16);
    // The cut only touches frames 5 and 6, which show from 0.20 to 0.28 s.
    room.redact(
        subject,
        new Redaction(
            List.of(Classroom.LOW_BITS),
            List.of(TimeRange.ofSeconds(0.23, 0.25)),
            List.of(TimeRange.ofSeconds(0.48, 0.56))));

    assertThat(Classroom.numbersIn(copyOf(subject)))
        .containsExactly(0, 0, 0, 0, 4, 0, 0, 4, 8, 8, 8, 8, 0, 0, 12, 12);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"h264-variable.mp4", "h264-ntsc.mov", "h264-turned-90.mp4", "beeps-aac.mp4"})
  void aCopyIsSilentAndKeepsEveryFramesTime(String fixture) {
    Recording source = Recording.open(List.of(NumberedVideos.fixture(fixture)));
    Recording copy =
        Recording.open(List.of(copyOf(room.add("one", NumberedVideos.fixture(fixture)))));

    assertThat(times(copy)).isEqualTo(times(source));
    assertThat(copy.size()).isEqualTo(source.size());
    assertThat(copy.hasSound()).isFalse();
  }

  @Test
  void aMaskCoversANameInAPartOfAnotherShapeWhichKeepsItsShapeAndTimes() {
    Case subject = room.add("one", 2).withParts(List.of(named(192, 96), named(96, 96)));
    room.project.store().cases().save(subject, Classroom.RATER);
    room.redact(subject, Redaction.masking(new Mask(new Spot(0.75, 0), new Spot(1, 1 / 6.0))));

    List<Path> copies = copiesOf(subject);

    assertThat(times(Recording.open(copies)))
        .isEqualTo(times(new RedactedVideos(room.project).preview(subject)));
    BufferedImage square = Classroom.frames(copies.get(1)).get(0);
    assertThat(square.getWidth()).isEqualTo(96);
    assertThat(new Color(square.getRGB(52, 8)).getGreen()).isLessThan(30);
    assertThat(new Color(square.getRGB(20, 8)).getGreen()).isBetween(100, 150);
  }

  @Test
  void aMaskFollowsThePictureWhereOneFileChangesShape() {
    Case subject = room.add("one", NumberedVideos.fixture("h264-shape-change.ts"));
    room.redact(subject, Redaction.masking(new Mask(new Spot(0, 0), new Spot(0.125, 0.5))));

    // Frame 15 is square, in the middle of a picture that is twice as wide.
    BufferedImage square = Classroom.frames(copyOf(subject)).get(15).getSubimage(32, 0, 64, 64);

    assertThat(NumberedVideos.numberIn(square)).isEqualTo(12);
  }

  @Test
  void aCancelledCopyLeavesNothing() {
    Case subject = room.add("one", 16);
    Monitor halfway =
        (activity, fraction) -> {
          if (fraction > 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(
            () -> new RedactedVideos(room.project).copy(subject, folder.resolve("out"), halfway))
        .isInstanceOf(CancellationException.class);
    assertThat(folder.resolve("out")).isEmptyDirectory();
  }

  @Test
  void aReportsStillsAreMaskedAndAHiddenMomentHasNone() throws IOException {
    Case subject = room.add("one", 25);
    room.rate(
        subject,
        3,
        Comment.at(Time.ofSeconds(0.28), Comment.Kind.STRENGTH, "Frame 7."),
        Comment.at(Time.ofSeconds(0.8), Comment.Kind.IMPROVE, "Cut."));
    room.redact(
        subject,
        Redaction.masking(Classroom.LOW_BITS)
            .plus(Redaction.cutting(TimeRange.ofSeconds(0.7, 0.9))));

    new ExportReport(room.project)
        .write(
            room.project.store().work().on(subject.id()),
            Destination.of(room.project, folder.resolve("report.html"), Destination.AGREED));

    List<String> stills =
        Pattern.compile("image/jpeg;base64,([^\"]+)")
            .matcher(Files.readString(folder.resolve("report.html")))
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(stills).hasSize(1);
    byte[] jpeg = Base64.getDecoder().decode(stills.get(0).replace("&#61;", "="));
    assertThat(NumberedVideos.numberIn(ImageIO.read(new ByteArrayInputStream(jpeg)))).isEqualTo(4);
  }

  private Path copyOf(Case subject) {
    return copiesOf(subject).get(0);
  }

  private List<Path> copiesOf(Case subject) {
    return new RedactedVideos(room.project)
        .copy(subject, folder.resolve("out"), (activity, fraction) -> {});
  }

  /** Grey, with a white "name" of 48 by 16 pixels in its top right corner. */
  private VideoPart named(int width, int height) {
    Path file = folder.resolve(width + ".mp4");
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.GRAY);
    graphics.fillRect(0, 0, width, height);
    graphics.setColor(Color.WHITE);
    graphics.fillRect(width - 48, 0, 48, 16);
    try (Mp4Writer writer = new Mp4Writer(file, new Size(width, height), 25)) {
      writer.write(image);
      writer.write(image);
      writer.finish();
    }
    return VideoFile.open(file).asPart();
  }

  private static List<TimeRange> times(Recording recording) {
    return IntStream.range(0, recording.frameCount()).mapToObj(recording::rangeOf).toList();
  }
}
