package org.preceptor.app.ui.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;

class AnalyseViewModelTest extends OnABench {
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
