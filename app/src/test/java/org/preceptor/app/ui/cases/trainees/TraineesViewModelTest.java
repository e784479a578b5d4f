package org.preceptor.app.ui.cases.trainees;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.cases.trainees.Trainee;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;

class TraineesViewModelTest extends OnABench {
  @Test
  void aSampleShowsSyntheticTraineesWithoutHoldingTheirCases() {
    bench
        .store
        .cases()
        .save(Case.generated(new CaseLabel("d"), Team.PROCEDURE, Team.OSATS), Team.A);

    TraineesViewModel model = loaded();

    assertThat(model.trainees).hasSize(3);
    assertThat(page(model).progress().orElseThrow().basis())
        .startsWith("Synthetic")
        .contains("23 signed cases", "1 unsigned case is left out");
    assertThat(model.open(page(model).series().latest())).isFalse();
    assertThat(bench.store.cases().all()).hasSize(1);
  }

  @Test
  void aRealTraineesUnsignedCaseIsChartedAndExportedOnlyWhenAskedFor() throws IOException {
    Case subject = Case.create(new CaseLabel("op"), Team.PROCEDURE, Team.OSATS).withTrainee("T");
    bench.store.cases().save(subject, Team.A);
    bench.store.work().save(subject.id(), Team.scored(Team.A, 3));
    TraineesViewModel model = loaded();

    assertThat(model.trainees).extracting(Trainee::name).containsExactly("T");
    assertThat(page(model).progress()).isEmpty();

    model.unsigned.set(true);
    bench.settle();
    bench.files.answer(folder.resolve("curve.csv"));
    model.export(".csv");
    bench.settle();

    List<String> lines = Files.readAllLines(folder.resolve("curve.csv"));
    assertThat(lines).hasSize(2);
    assertThat(lines.get(0)).startsWith("case,trainee,date,synthetic,signed,difficulty,total,");
    assertThat(lines.get(1)).startsWith("op,T,,no,no,,21,no,");
    assertThat(model.open(subject)).isTrue();
  }

  private TraineesViewModel loaded() {
    TraineesViewModel model = new TraineesViewModel(bench.desk);
    model.reload();
    bench.settle();
    return model;
  }

  private static TraineesViewModel.Page page(TraineesViewModel model) {
    return model.page().getValue().orElseThrow();
  }
}
