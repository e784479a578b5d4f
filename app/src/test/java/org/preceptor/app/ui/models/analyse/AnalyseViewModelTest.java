package org.preceptor.app.ui.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;

class AnalyseViewModelTest extends OnABench {
  @Test
  void newCasesWaitForTheModelThatIsAtWork() {
    AnalyseViewModel model = new AnalyseViewModel(bench.desk);
    // With no video, its analysis is refused as soon as it starts.
    Case subject =
        Case.create(
            new CaseLabel("one"),
            bench.store.settings().defaultProcedure(),
            bench.store.settings().defaultRubric());
    bench.store.cases().save(subject, Bench.RATER);
    bench
        .desk
        .modelJob()
        .start(Consent.WITHHELD, controls -> "Earlier work.", bench.services.notices()::goodNews);

    model.analyse(List.of(subject));

    assertThat(bench.notices())
        .containsExactlyInAnyOrder("Earlier work.", "There is no video to analyse. Add one first.");
  }

  @Test
  void aCaseThatIsDeletedWhileItWaitsIsPassedOver() {
    AnalyseViewModel model = new AnalyseViewModel(bench.desk);
    Case subject = bench.add("one");
    model.analyse(List.of(subject));

    bench.store.bin().delete(subject.id(), Bench.RATER);

    assertThat(bench.notices()).isEmpty();
    assertThat(bench.desk.modelJob().busy().getValue()).isFalse();
  }

  @Test
  void aCaseThatArrivesAsTheProjectClosesStartsNothing() {
    AnalyseViewModel model = new AnalyseViewModel(bench.desk);
    Case subject = bench.add("one");
    bench.desk.close(() -> {});

    model.analyse(List.of(subject));

    assertThat(bench.desk.modelJob().busy().getValue()).isFalse();
  }

  @Test
  void analysingIsOfferedOnlyForAProcedureThatHasAModel() {
    AnalyseViewModel model = new AnalyseViewModel(bench.desk);
    Case subject = bench.open(bench.add("one"));
    assertThat(model.hasModel().getValue()).as("with the starter").isTrue();

    Procedure other =
        Definitions.builtInProcedures().stream()
            .filter(each -> !each.synthetic() && !each.id().equals(subject.procedure().id()))
            .findFirst()
            .orElseThrow();
    Case unmodelled = Case.create(new CaseLabel("two"), other, subject.rubric());
    bench.store.cases().save(unmodelled, Bench.RATER);
    bench.open(unmodelled);

    assertThat(model.hasModel().getValue()).isFalse();
  }
}
