package org.preceptor.app.ui.teach.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class LessonUndoTest extends OnABench {
  @Test
  void pairingAndASlideWithItsWordsAreUndone() {
    Clip clip = Clip.of(bench.add("one").id(), TimeRange.ofSeconds(0, 2), "");
    Lesson lesson =
        new Lessons(bench.desk.project(), Bench.RATER).add("Knots", List.of(clip, clip));
    LessonsViewModel model = new LessonsViewModel(bench.desk);
    model.reload();
    bench.settle();
    model.pairOrSplit();
    model.addSlide();
    model.slideText.set("Two throws");
    model.saveTyping();
    bench.settle();
    assertThat(bench.store.teaching().lessons().get(0).items())
        .containsExactly(LessonSlide.BLANK.withText("Two throws"), ClipPair.of(clip, clip));

    IntStream.range(0, 3).forEach(step -> model.history().undo());
    bench.settle();
    assertThat(bench.store.teaching().lessons()).containsExactly(lesson);
  }

  @Test
  void aSlideTakesThePlaceOfTheClipThatWasOnShow() {
    Clip clip = Clip.whole(new Classroom(folder, bench.desk.project()).add("one", 5));
    new Lessons(bench.desk.project(), Bench.RATER).add("Knots", List.of(clip));
    LessonsViewModel model = new LessonsViewModel(bench.desk);
    ClipViewModel preview = new ClipViewModel(bench.desk, model);
    List<SlideLayout> shown = new ArrayList<>();
    preview.scenery.subscribe(now -> shown.add(now));
    preview.setOnShow(true);
    model.reload();
    bench.settle();

    model.addSlide();
    model.slideText.set("Two throws");
    model.saveTyping();
    bench.settle();

    assertThat(shown.get(shown.size() - 1).at(Time.ZERO, new Box(0, 0, 640, 360)).shapes())
        .singleElement()
        .hasFieldOrPropertyWithValue("text", "Two throws");
  }

  @Test
  void aDeletedLessonARemovedClipAndNotesComeBackInTurn() {
    Clip clip = Clip.of(bench.add("one").id(), TimeRange.ofSeconds(0, 2), "");
    Lesson lesson = new Lessons(bench.desk.project(), Bench.RATER).add("Knots", List.of(clip));
    LessonsViewModel model = new LessonsViewModel(bench.desk);
    model.reload();
    bench.settle();
    model.notes.set("Watch the left hand.");
    model.removeClip();
    model.delete();

    model.history().undo();
    assertThat(bench.notices()).containsExactly("Undid deleting Knots.");
    model.history().undo();
    bench.settle();
    assertThat(model.notes.get()).isEqualTo("Watch the left hand.");
    model.history().undo();
    bench.settle();
    assertThat(bench.store.teaching().lessons()).containsExactly(lesson);

    IntStream.range(0, 3).forEach(step -> model.history().redo());
    bench.settle();
    assertThat(bench.store.teaching().lessons()).isEmpty();
  }
}
