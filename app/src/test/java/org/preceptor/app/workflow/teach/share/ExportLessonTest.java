package org.preceptor.app.workflow.teach.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Stills;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.app.workflow.teach.SlidePictures;
import org.preceptor.app.workflow.teach.StagedPair;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.InAClassroom;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ExportLessonTest extends InAClassroom {
  private static final ShareOptions BARE = new ShareOptions(Set.of(), false, false, false);

  @Test
  void bothSidesOfAPairAreMaskedAndCutAndTheShorterWaits() {
    Case left = room.add("left", 25);
    Case right = room.add("right", 25);
    room.redact(left, Redaction.cutting(TimeRange.ofSeconds(0.24, 0.4)));
    room.redact(right, Redaction.masking(Classroom.LOW_BITS));
    ClipPair pair = ClipPair.of(clip(left, 0.2, 0.48), clip(right, 0.24, 0.44));
    List<Box> places =
        ((StagedPair) new Staging(room.project, Pseudonyms.NONE).preview(pair))
            .slide(Set.of())
            .layOut(
                Collections.nCopies(2, new ClipSlide.Frame(Time.ZERO, 2, false, List.of())),
                new Box(0, 0, 1280, 720))
            .pictures();

    List<BufferedImage> frames = Classroom.frames(export(BARE, "pair.mp4", pair));

    assertThat(numbersIn(frames, places.get(0))).containsExactly(5, 10, 11, 11, 11);
    // Frames 6 to 10, rounded down to a four by the mask.
    assertThat(numbersIn(frames, places.get(1))).containsExactly(4, 4, 8, 8, 8);
  }

  @Test
  void drawingsThatShowTogetherOnAPairStopItOnce() {
    Case subject = room.add("one", 10);
    Stroke label =
        new Stroke(
            Time.ofSeconds(0.2),
            Stroke.Tool.TEXT,
            Stroke.Ink.CYAN,
            List.of(new Spot(0.5, 0.5)),
            "Duct");
    new MarkUp(room.project, subject.id(), Classroom.RATER).draw(book -> book.with(label));
    ClipPair pair = ClipPair.of(clip(subject, 0, 0.4), clip(subject, 0.01, 0.4));

    // The frame shows from 0.2 s on the left, and from 0.19 s to 0.23 s on the right.
    assertThat(
            ((StagedPair) new Staging(room.project, Pseudonyms.NONE).preview(pair)).drawnMoments())
        .containsExactly(Time.ofSeconds(0.2));
  }

  @Test
  void aVideoHoldsAQuestionAndThenItsAnswer() {
    Clip clip = clip(room.add("one", 5), 0, 0.2).asking(Question.of(Time.ZERO, "Why?", "Because."));

    // Five frames, and five seconds twice.
    assertThat(Recording.open(List.of(export(BARE, "quiz.mp4", clip))).frameCount())
        .isEqualTo(5 + 250);
  }

  @Test
  void aPageHoldsEveryNewTextUnderPseudonymsAndAsText() throws IOException {
    Case subject = room.add("Plantedname", 5, phase(CALOT, 0, 0.2));
    Clip clip = clip(subject, 0, 0.2);
    LessonItem[] items = {
      LessonSlide.BLANK.withText("<b>See Plantedname"),
      ClipPair.of(clip, clip).withTitle("<b>Plantedname twice"),
      clip.asking(Question.of(Time.ZERO, "<b>Is Plantedname safe?", "<b>Plantedname is."))
          .asking(new Question(Time.ofSeconds(0.1), Question.Kind.WHICH_PHASE))
    };

    assertThat(Files.readString(export(ShareOptions.USUAL, "lesson.html", items)))
        .contains(
            "See Case A",
            "Case A twice",
            "Is Case A safe?",
            "Case A is.",
            "Case A beside Case A",
            "Which phase is this?")
        .doesNotContain("Plantedname", "<b>");
    assertThat(
            ShareOptions.USUAL
                .review(room.project, Lesson.create("L").adding(List.of(items)))
                .lines())
        .hasSize(4);
  }

  @Test
  void aPictureIsShrunkAndKeepsOnlyItsPixels() throws IOException {
    byte[] plain = Stills.jpeg(new BufferedImage(3840, 40, BufferedImage.TYPE_INT_RGB));
    Path file = folder.resolve("photo.jpg");
    // A comment segment, straight after the start of the image.
    Files.write(file, new byte[] {-1, (byte) 0xd8, -1, (byte) 0xfe, 0, 6, 'N', 'a', 'm', 'e'});
    Files.write(file, Arrays.copyOfRange(plain, 2, plain.length), StandardOpenOption.APPEND);
    SlidePictures pictures = new SlidePictures(room.project);

    byte[] kept = room.project.store().teaching().picture(pictures.add(file)).orElseThrow();

    assertThat(new String(kept, StandardCharsets.ISO_8859_1)).doesNotContain("Name");
    assertThat(Stills.decoded(kept).getWidth()).isEqualTo(1920);
    Files.writeString(file, "No picture");
    assertThatThrownBy(() -> pictures.add(file)).hasMessageContaining("photo.jpg cannot be read");
    Files.write(file, new byte[20_000_001]);
    assertThatThrownBy(() -> pictures.add(file)).hasMessageContaining("over 20 MB");
  }

  private Path export(ShareOptions sharing, String name, LessonItem... items) {
    Path file = folder.resolve(name);
    new ExportLesson(room.project, sharing)
        .write(
            Lesson.create("L").adding(List.of(items)),
            Destination.of(room.project, file, Destination.AGREED),
            (activity, fraction) -> {});
    return file;
  }

  private static Clip clip(Case subject, double start, double end) {
    return Clip.of(subject.id(), TimeRange.ofSeconds(start, end), "");
  }

  private static List<Integer> numbersIn(List<BufferedImage> frames, Box place) {
    return frames.stream()
        .map(
            frame ->
                NumberedVideos.numberIn(
                    frame.getSubimage(
                        (int) place.x(),
                        (int) place.y(),
                        (int) place.width(),
                        (int) place.height())))
        .toList();
  }
}
