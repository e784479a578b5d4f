package org.preceptor.app.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.VideoIntake;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.benchmark.Blinding;

/** The case's id and its file's name are both the trainee's. */
class BlindCasesTest extends OnABench {
  private Case subject;

  @BeforeEach
  void openACaseBlind() {
    subject = bench.add("Trainee 1");
    bench.store.assignments().setBlind(true);
    bench.open(subject);
  }

  @Test
  void findingAMovedVideoNamesNoCase() throws Exception {
    Path moved = Files.createDirectory(folder.resolve("moved"));
    Files.move(subject.parts().get(0).path(), moved.resolve("Trainee 1.mp4"));
    bench.files.answer(moved);

    new MissingVideoViewModel(bench.desk).pointAtFolder();

    assertThat(bench.notices()).containsExactly("Found the video of 1 case.");
  }

  @Test
  void aProblemWithTheVideoDoesNotNameItsFile() {
    bench
        .services
        .notices()
        .failed(new BadInputException(subject.parts().get(0).path() + " is damaged."));

    assertThat(bench.notices()).containsExactly("The video is damaged.");
  }

  @Test
  void droppedVideosAreRefused() {
    new VideoIntake(bench.desk).add(List.of(subject.parts().get(0).path()));

    assertThat(bench.notices()).singleElement().asString().contains("blind mode");
  }

  @Test
  void liftingEndsWithItsNoticesWhenSomebodyElseTakesOver() {
    bench.desk.blindMode().lifted().set(true);
    bench.settle();
    assertThat(labels()).containsExactly(subject.label());
    bench.services.notices().goodNews("Analysed Trainee 1.");

    bench.desk.rater().set(new Author.Person("rater-b"));

    assertThat(bench.notices()).isEmpty();
    assertThat(labels()).containsExactly(Blinding.code(subject.id()));
    assertThat(bench.desk.openCase().subject().getValue()).contains(Blinding.of(subject));
  }

  private List<CaseLabel> labels() {
    return bench.desk.cases().all().stream().map(each -> each.subject().label()).toList();
  }
}
