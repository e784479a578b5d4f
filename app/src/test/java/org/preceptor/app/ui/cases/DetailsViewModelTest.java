package org.preceptor.app.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.domain.Case;
import org.preceptor.store.exchange.sheets.CaseField;

class DetailsViewModelTest extends OnABench {
  @Test
  void detailsThatCouldNotBeSavedStayInTheirFormForAnotherTry() throws IOException {
    Case subject = bench.open(bench.add("one"));
    DetailsViewModel model = new DetailsViewModel(bench.desk);
    model.open();
    bench.settle();
    model.type(CaseField.TRAINEE, "Trainee 7");

    bench.unplug();
    model.save();
    assertThat(bench.notices()).singleElement().asString().contains("drive is connected");
    bench.plugIn();
    model.save();

    assertThat(bench.stored(subject).subject().trainee()).contains("Trainee 7");
    assertThat(model.edit().getValue()).isEmpty();
  }
}
