package org.preceptor.app.workflow.teach.share;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.report.Report;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.review.ExportReport;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.Mention;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.SelfAssessment;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ExportFeedbackTest {
  private static final Author.Person RATER = new Author.Person("Testrater");
  private static final Time FOURTH_FRAME = Time.ofSeconds(0.12);
  private static final Instant SIGNED = Instant.parse("2026-03-04T12:00:00Z");

  @TempDir Path folder;
  private Classroom room;
  private Case subject;
  private Report report;

  /** Signed twice, with a name in every text, and its trainee changed since. */
  @BeforeEach
  void sign() {
    room = new Classroom(folder);
    Store store = room.project.store();
    subject =
        room.add("op-0412", 50, Classroom.phase(Classroom.PREPARATION, 0, 2))
            .withTrainee("Testtrainee")
            .withDate(LocalDate.of(2025, 7, 19));
    store.cases().save(subject, RATER);
    Stroke label =
        new Stroke(
            FOURTH_FRAME,
            Stroke.Tool.TEXT,
            Stroke.Ink.WHITE,
            List.of(new Spot(0.6, 0.9)),
            "MRN 1111111");
    store
        .work()
        .save(
            subject.id(),
            Team.commented(
                RATER,
                Comment.at(Time.ZERO, Comment.Kind.IMPROVE, "Testtrainee, </script><!--video-->")
                    .withDrawing(List.of(label))));
    Assessment said =
        Team.scored(RATER, 4)
            .withNarrative("In op-0412, Testtrainee did well.")
            .withDebrief(
                all ->
                    all.withGoals(List.of("Ask Testrater."))
                        .withCarriedGoals(List.of(new CarriedGoal("Watch Testrater.", true)))
                        .withSelf(SelfAssessment.NONE.withReflection("Thanks, Testrater.")));
    for (Instant time : List.of(SIGNED, SIGNED.plusSeconds(60))) {
      store.work().save(subject.id(), said.signed(time));
      store.signedReports().sealTheRest();
    }
    store.cases().save(subject.withTrainee("Another"), RATER);
    store.work().save(subject.id(), said.withNarrative("Unsigned words."));
    report = new ExportReport(room.project).choose(subject.id(), Optional.empty(), note -> {});
  }

  @AfterEach
  void close() {
    room.close();
  }

  @Test
  void itShowsWhatWasSignedAndNamesNobody() throws IOException {
    assertThat(page(new ArrayList<>()).replaceAll("(base64,|class=\"piece\">)[^\"<]*", ""))
        .contains(
            "In Case A, Trainee",
            "Ask Rater ",
            "Watch Rater ",
            "Thanks, Rater ",
            "28 of 35",
            "the one that Rater ",
            "&lt;/script&gt;")
        .doesNotContain(
            "Testrater",
            "Testtrainee",
            "op-0412",
            "July",
            "Unsigned words.",
            "http:",
            "https:",
            "<!--video-->");
    assertThat(new ExportFeedback(room.project, false).review(report).mentions())
        .extracting(Mention::words)
        .contains("Testtrainee", "Testrater", "op-0412", "1111111");
  }

  @Test
  void aMaskAddedAfterSigningCoversItsClipAndItsStill() throws IOException {
    room.redact(subject, Redaction.masking(Classroom.LOW_BITS));
    String page = page(new ArrayList<>());
    Path clip = Files.write(folder.resolve("clip.mp4"), fileAfter("class=\"piece\">", page));
    BufferedImage still =
        ImageIO.read(new ByteArrayInputStream(fileAfter("image/jpeg;base64,", page)));

    // Frame 3, less its two lowest bits.
    assertThat(NumberedVideos.numberIn(still)).isZero();

    assertThat(Classroom.numbersIn(clip)).contains(48).allMatch(number -> number % 4 == 0);
    assertThat(Recording.open(List.of(clip)).hasSound()).isFalse();
  }

  @Test
  void aMomentThatIsCutHasNoPicture() throws IOException {
    room.redact(subject, new Redaction(List.of(), List.of(TimeRange.ofSeconds(0, 2)), List.of()));

    assertThat(page(new ArrayList<>()))
        .contains("To improve")
        .doesNotContain("<video", "image/jpeg");
  }

  @Test
  void withoutItsVideoItHasNoPicturesAndSaysSo() throws IOException {
    Files.delete(subject.parts().get(0).path());
    List<String> notes = new ArrayList<>();

    assertThat(page(notes)).contains("To improve").doesNotContain("<video", "image/jpeg");
    assertThat(notes).singleElement().asString().startsWith("The page has no pictures.");
  }

  private static byte[] fileAfter(String start, String page) {
    return Base64.getDecoder()
        .decode(
            Pattern.compile(start + "([^<\"]+)")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
  }

  private String page(List<String> notes) throws IOException {
    Path file = folder.resolve("feedback.html");
    notes.addAll(
        new ExportFeedback(room.project, false)
            .write(
                report,
                Destination.of(room.project, file, Destination.AGREED),
                (activity, done) -> {}));
    return Files.readString(file).replace("http://www.w3.org/2000/svg", "");
  }
}
