package org.preceptor.app.ui.teach.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.review.Autosave;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.timeline.TimeRange;

class UnsavedLessonTest extends OnABench {
  private static final String NOTES = "Hard to write twice.";

  private LessonsViewModel model;
  private Lesson lesson;

  @BeforeEach
  void typeWhileTheDriveIsOut() throws IOException {
    Clip clip = Clip.of(bench.add("one").id(), TimeRange.ofSeconds(0, 2), "");
    lesson = new Lessons(bench.desk.project(), Bench.RATER).add("Knots", List.of(clip));
    model = new LessonsViewModel(bench.desk);
    model.reload();
    bench.settle();
    bench.unplug();
    model.notes.set(NOTES);
    bench.desk.flush();
    bench.settle();
    bench.plugIn();
  }

  @Test
  void notesThatCouldNotBeSavedStayOnShowUntilTheyCanBe() {
    assertThat(bench.notices()).singleElement().asString().contains("drive is connected");
    model.reload();
    bench.settle();
    assertThat(model.notes.get()).isEqualTo(NOTES);
    assertThat(stored()).containsExactly("Knots");

    bench.desk.openCase().retry();
    bench.settle();

    assertThat(stored()).containsExactly("Knots\n" + NOTES);
    assertThat(bench.desk.openCase().saving().getValue()).isEqualTo(Autosave.Status.SAVED);
    assertThat(bench.services.home().unsaved()).isEmptyDirectory();
  }

  @Test
  void theNextWindowSavesThemBesideALessonThatHasChangedSince() {
    Lessons script = new Lessons(bench.desk.project(), Bench.RATER);
    script.edit(lesson.id(), old -> old.replacing(0, old.items().get(0).withNotes("Script")));

    // Earlier releases named their files so.
    assertThat(bench.services.home().unsaved()).isDirectoryContaining("glob:**/HeldLesson-*.jsonl");
    assertThat(new Autosave(bench.desk.project(), bench.services.home()).recover()).isEqualTo(1);

    assertThat(stored()).containsExactly("Knots\nScript", "Knots 2\n" + NOTES);
  }

  @Test
  void discardingThemShowsWhatIsStored() {
    bench.desk.openCase().discardUnsaved();
    bench.settle();

    assertThat(model.notes.get()).isEmpty();
    assertThat(bench.services.home().unsaved()).isEmptyDirectory();
  }

  private List<String> stored() {
    return bench.store.teaching().lessons().stream().map(Lesson::wording).toList();
  }
}
