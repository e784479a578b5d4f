package org.preceptor.app.ui.teach.share;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.report.Report;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.Endoscopy;
import org.preceptor.app.workflow.teach.redact.Mention;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ShareViewModelTest extends OnABench {
  @Test
  void theReviewIsOfTheTextThatWouldBeExported() {
    Clip clip =
        Clip.of(bench.add("op1").id(), TimeRange.ofSeconds(0, 1), "From op1")
            .withNotes("MRN 0000000");
    ShareViewModel model = new ShareViewModel(bench.desk);

    model.offer(Lesson.create("Clipping").adding(List.of(clip)));
    assertThat(reviewed(model)).containsExactly("op1");

    model.notes.set(true);
    assertThat(reviewed(model)).containsExactly("op1", "0000000");
  }

  @Test
  void theQuestionListsWhatIsHiddenInTheClipAlone() {
    Path video =
        Endoscopy.write(
            folder.resolve("one.mp4"),
            8,
            Endoscopy.theatre(0, 1),
            Endoscopy.theatre(7, 8),
            Endoscopy.NAME);
    Case subject = new Classroom(folder, bench.desk.project()).add("one", video);
    ShareViewModel model = new ShareViewModel(bench.desk);

    model.offer(Clip.of(subject.id(), TimeRange.ofSeconds(1, 4), ""));
    bench.settle();

    assertThat(model.screening().lines().getValue())
        .containsExactly(
            "one: text at the top left is hidden.",
            "one: 0:01–0:02, outside the body, is hidden.",
            "one: views from outside the body were looked for by colour alone.");
  }

  @Test
  void theTraineesPageIsReviewedAndThenSaved() {
    Case subject = bench.add("op1");
    WorkStore work = bench.desk.project().store().work();
    work.save(
        subject.id(),
        Team.commented(Team.A, Comment.at(Time.ZERO, Comment.Kind.STRENGTH, "See op1.")));
    Path page = folder.resolve("feedback.html");
    bench.files.answer(page);
    ShareViewModel model = new ShareViewModel(bench.desk);

    model.offer(Report.unsigned(work.on(subject.id())));
    assertThat(reviewed(model)).containsExactly("op1");
    model.save(ShareViewModel.Format.FEEDBACK);
    bench.settle();

    assertThat(page).content().contains("See Case A.", "<video");
  }

  @Test
  void aSecondExportToANameWithoutItsEndingIsSavedBesideTheFirst() {
    Case subject = bench.add("op1");
    bench.desk.project().store().work().save(subject.id(), Team.marked(Team.A, 2));
    ShareViewModel model = new ShareViewModel(bench.desk);

    for (int time = 0; time < 2; time++) {
      bench.files.answer(folder.resolve("class"));
      model.offer(List.of(subject.id()), false);
      model.save(ShareViewModel.Format.SVG);
      bench.settle();
    }

    assertThat(folder.resolve("class-2.svg")).hasSameTextualContentAs(folder.resolve("class.svg"));
  }

  private List<String> reviewed(ShareViewModel model) {
    bench.settle();
    return model.review().getValue().orElseThrow().mentions().stream().map(Mention::words).toList();
  }
}
