package org.preceptor.app.workflow.redact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.exchange.ExportReport;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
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
  void aCancelledCopyLeavesNothing() {
    Case subject = room.add("one", 16);
    Monitor halfway =
        (activity, fraction) -> {
          if (fraction > 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(
            () ->
                new RedactedVideos(room.project)
                    .copy(subject, folder.resolve("out/copy.mp4"), halfway))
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
    Path copy = folder.resolve("out/copy.mp4");
    new RedactedVideos(room.project).copy(subject, copy, (activity, fraction) -> {});
    return copy;
  }

  private static List<TimeRange> times(Recording recording) {
    return IntStream.range(0, recording.frameCount()).mapToObj(recording::rangeOf).toList();
  }
}
