package org.preceptor.app.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Score;
import org.preceptor.store.exchange.sheets.CaseField;

class OpenCaseUpkeepTest extends OnABench {
  private Case shown() {
    bench.settle();
    return bench.desk.openCase().subject().getValue().orElseThrow();
  }

  @Test
  void anotherRecordingUnderTheOldNameCountsAsMissingUntilTheRealOneIsFound() throws IOException {
    MissingVideoViewModel model = new MissingVideoViewModel(bench.desk);
    Case subject = bench.add("VID001");
    Path moved = Files.move(subject.parts().get(0).path(), folder.resolve("kept.mp4"));
    bench.video("VID001.mp4");
    bench.open(subject);
    assertThat(model.missing().getValue()).isPresent();

    bench.files.answer(moved);
    model.pointAtVideo();

    assertThat(shown().parts().get(0).path()).hasFileName("kept.mp4");
    assertThat(model.missing().getValue()).isEmpty();
  }

  @Test
  void refusedDetailsStayAsTypedAndAScoredCaseKeepsItsRubric() {
    bench.add("taken");
    Case subject = bench.open(bench.add("mine"));
    bench.store.work().save(subject.id(), Assessment.blank(Bench.RATER).withOverall(Score.of(3)));
    DetailsViewModel model = new DetailsViewModel(bench.desk);
    model.open();
    bench.settle();
    model.type(CaseField.TRAINEE, "Trainee 1");
    model.type(CaseField.ID, "Taken");
    model.save();
    assertThat(bench.notices()).containsExactly("There is already a case \"Taken\".");
    assertThat(model.rubrics).containsExactly(subject.rubric());

    model.type(CaseField.ID, "renamed");
    model.save();

    assertThat(shown())
        .isEqualTo(subject.withLabel(new CaseLabel("renamed")).withTrainee("Trainee 1"));
  }
}
