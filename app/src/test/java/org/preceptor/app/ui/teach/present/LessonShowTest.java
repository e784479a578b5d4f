package org.preceptor.app.ui.teach.present;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.CLIPPING;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Size;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.Endoscopy;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class LessonShowTest extends OnABench {
  private static final long FRAME_NANOS = 40_000_000;

  private final List<Integer> shown = new ArrayList<>();
  private Classroom room;
  private Case subject;
  private long now;

  @BeforeEach
  void addACase() {
    room = new Classroom(folder, bench.desk.project());
    subject = room.add("Plantedname", 25, phase(CALOT, 0, 0.6), phase(CLIPPING, 0.6, 1));
  }

  @Test
  void aVideoIsScreenedBeforeAnyOfItIsShown() {
    Path video = Endoscopy.write(folder.resolve("theatre.mp4"), 4, Endoscopy.theatre(0, 1));
    Case subject = new Classroom(folder, bench.desk.project()).add("theatre", video);
    LessonShow show =
        new LessonShow(bench.desk, Lesson.create("L").adding(List.of(Clip.whole(subject))));

    show.goTo(0);
    bench.settle();

    assertThat(show.projector().source().getValue().orElseThrow().videos())
        .singleElement()
        .matches(shown -> shown.orElseThrow().isHidden(0));
    show.close();
  }

  @Test
  void theAudienceGetsMaskedFramesAndNoneThatIsCut() throws InterruptedException {
    room.redact(
        subject,
        Redaction.masking(Classroom.LOW_BITS)
            .plus(Redaction.cutting(TimeRange.ofSeconds(0.33, 0.62))));
    LessonShow show = start(Clip.of(subject.id(), TimeRange.ofSeconds(0.24, 0.84), ""), false);

    playToStop(show);

    // Frames 6 and 7, then 16 to 20.
    assertThat(shown).containsExactly(4, 4, 16, 16, 16, 16, 20);
    show.close();
  }

  @Test
  void aChosenMomentAsksAndItsAnswerComesWithTheModelsAttention() throws InterruptedException {
    Attention attention =
        new Attention(TimeRange.ofSeconds(0, 1), Map.of(CALOT, 0.8), Map.of(), Map.of());
    bench
        .store
        .work()
        .save(
            subject.id(),
            new PhaseRun(new Author.Model("by-Plantedname"), Track.EMPTY, List.of(attention)));
    LessonShow show =
        start(
            Clip.of(subject.id(), TimeRange.ofSeconds(0, 0.4), "Gives it away")
                .asking(new Question(Time.ofSeconds(0.12), Question.Kind.WHICH_PHASE)),
            true);

    playToStop(show);
    assertThat(shown).endsWith(3);
    assertThat(words(show)).contains("Which phase is this?").doesNotContain("Gives it away", "80%");
    assertThat(show.prompt().getValue().alert()).isEqualTo("The answer: Calot triangle dissection");

    show.forward();
    assertThat(words(show))
        .contains(
            "The infundibulum is pulled", "Draft by by-Case A", "80% Calot triangle dissection");
    show.close();
  }

  @Test
  void theTeachersOwnQuestionIsAskedWithNoQuizAndNamesNobody() throws InterruptedException {
    LessonShow show =
        start(
            Clip.of(subject.id(), TimeRange.ofSeconds(0, 0.4), "")
                .asking(
                    Question.of(
                        Time.ofSeconds(0.12), "Is Plantedname safe?", "Plantedname is not.")),
            false);

    playToStop(show);
    assertThat(words(show)).contains("Is Case A safe?").doesNotContain("is not");
    show.forward();
    assertThat(words(show)).contains("Case A is not.").doesNotContain("Plantedname");
    show.close();
  }

  @Test
  void aSlideIsShownAndBothSidesOfAPairAreScreened() {
    Clip theatre =
        Clip.whole(
            room.add(
                "theatre",
                Endoscopy.write(folder.resolve("theatre.mp4"), 4, Endoscopy.theatre(0, 1))));
    LessonShow show =
        new LessonShow(
            bench.desk,
            Lesson.create("L")
                .adding(
                    List.of(
                        LessonSlide.BLANK.withText("See Plantedname"),
                        ClipPair.of(Clip.whole(subject), theatre))));

    show.forward();
    bench.settle();
    assertThat(words(show)).startsWith("See Case ").doesNotContain("Plantedname");
    show.forward();
    bench.settle();
    assertThat(show.projector().source().getValue().orElseThrow().videos())
        .map(video -> video.orElseThrow().isHidden(0))
        .containsExactly(false, true);
    show.close();
  }

  @Test
  void aLoopedClipStartsAgainAndPlaysOn() throws InterruptedException {
    LessonShow show = start(Clip.of(subject.id(), TimeRange.ofSeconds(0.2, 0.32), ""), false);
    show.projector().looping().set(true);

    while (shown.size() < 5) {
      playAFrame(show.projector());
    }

    assertThat(shown).containsExactly(5, 6, 7, 5, 6);
    show.close();
  }

  @Test
  void scribblesOnOneSideOfAPairAreDroppedUnlessKept() {
    Case other = room.add("other", 25);
    LessonShow show =
        new LessonShow(
            bench.desk,
            Lesson.create("L")
                .adding(
                    List.of(
                        ClipPair.of(
                            Clip.whole(subject),
                            Clip.of(other.id(), TimeRange.ofSeconds(0.4, 1), "")))));
    Scribbles scribbles = new Scribbles(bench.desk, () -> show);
    show.forward();
    bench.settle();
    scribbles.drawing.take(Stroke.Tool.TEXT);
    scribbles.aimAt(1);
    scribbles.drawing.press(new Spot(0.5, 0.5));
    scribbles.drawing.write("As Plantedname did");

    assertThat(words(scribbles.over(show.scenery()).getValue(), Time.ZERO))
        .contains("As Case ")
        .doesNotContain("Plantedname");
    scribbles.finish();
    bench.settle();
    assertThat(bench.store.teaching().sketchbook(other.id())).isEqualTo(Sketchbook.EMPTY);
    scribbles.keep.set(true);
    scribbles.finish();
    bench.settle();
    assertThat(bench.store.teaching().sketchbook(other.id()).moments())
        .containsExactly(Time.ofSeconds(0.4));
    assertThat(bench.store.teaching().sketchbook(subject.id())).isEqualTo(Sketchbook.EMPTY);
    show.close();
  }

  @Test
  void aMissingVideoIsExplainedOnlyToThePresenterAndIsPassedOver() throws Exception {
    Files.delete(subject.parts().get(0).path());
    LessonShow show =
        new LessonShow(
            bench.desk,
            Lesson.create("L")
                .adding(List.of(Clip.of(subject.id(), TimeRange.ofSeconds(0, 1), ""))));
    show.forward();

    assertThat(bench.notices()).isEmpty();
    assertThat(words(show)).isEqualTo("This clip cannot be shown");
    assertThat(show.prompt().getValue().alert()).contains("Plantedname.mp4");
    show.forward();
    assertThat(words(show)).isEqualTo("End of the lesson");
  }

  @Test
  void screensThatMirrorEachOtherGetNoNotes() {
    Rectangle2D laptop = new Rectangle2D(0, 0, 1366, 768);
    Rectangle2D beside = new Rectangle2D(1366, 0, 1024, 768);
    Point2D window = new Point2D(600, 400);

    assertThat(
            ScreenAssignment.of(List.of(laptop, new Rectangle2D(0, 0, 1024, 768)), window, false)
                .presenter())
        .isEmpty();
    assertThat(ScreenAssignment.of(List.of(beside, laptop), window, false))
        .isEqualTo(new ScreenAssignment(beside, Optional.of(laptop)));
    assertThat(ScreenAssignment.of(List.of(beside, laptop), window, true))
        .isEqualTo(new ScreenAssignment(laptop, Optional.of(beside)));
  }

  private LessonShow start(Clip clip, boolean quiz) throws InterruptedException {
    LessonShow show = new LessonShow(bench.desk, Lesson.create("L").adding(List.of(clip)));
    show.quiz.set(quiz);
    show.projector()
        .showOn(
            (video, picture) -> shown.add(NumberedVideos.numberIn(picture.toImage())),
            new Size(128, 64));
    show.forward();
    bench.await(() -> !shown.isEmpty());
    return show;
  }

  private void playToStop(LessonShow show) throws InterruptedException {
    Projector projector = show.projector();
    while (projector.playing().getValue()) {
      playAFrame(projector);
    }
  }

  private void playAFrame(Projector projector) throws InterruptedException {
    now += FRAME_NANOS;
    projector.tick(now);
    bench.await(
        () -> projector.shown().getValue().equals(Optional.of(projector.position().getValue())));
  }

  private static String words(LessonShow show) {
    return words(show.scenery().getValue(), show.projector().position().getValue());
  }

  private static String words(SlideLayout scenery, Time clock) {
    return scenery.at(clock, new Box(0, 0, 1024, 768)).shapes().stream()
        .flatMap(
            shape ->
                shape instanceof Shape.Text text ? Stream.of(text.text()) : Stream.<String>empty())
        .collect(Collectors.joining(" "));
  }
}
