package org.preceptor.app.ui.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.LiveDraft;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.report.ReportViewModel.Draft;
import org.preceptor.app.ui.report.ReportViewModel.Prediction;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.DraftReport;

class ReportViewModelTest extends OnABench {
  @Test
  void aDraftBeingWrittenShowsOnlyOnItsOwnCase() {
    ReportViewModel model = new ReportViewModel(bench.desk);
    Case subject = bench.open(bench.add("one"));
    bench.desk.liveDraft().set(Optional.of(new LiveDraft(subject.id(), "reports-1", "The tra")));

    assertThat(model.draft().getValue())
        .contains(new Draft("reports-1", "The tra", true, List.of(), List.of()));
    bench.open(bench.add("two"));
    assertThat(model.draft().getValue()).isEmpty();
    assertThat(model.advice().getValue().nextStep()).contains("Train");
  }

  @Test
  void aStoredDraftComesWithItsScoresAndCautions() {
    Case subject = bench.add("one");
    bench
        .store
        .work()
        .save(
            subject.id(),
            new DraftReport(
                new Author.Model("reports-1"),
                "Text.",
                Map.of("Time and motion", 2.5),
                OptionalDouble.of(4),
                List.of("Few cases.")));
    bench.open(subject);

    Draft draft = new ReportViewModel(bench.desk).draft().getValue().orElseThrow();

    assertThat(draft.scores())
        .containsExactly(
            new Prediction("Time and motion", 2.5, 0.5), new Prediction("Overall", 4, 0.8));
    assertThat(draft.cautions()).containsExactly("Few cases.");
  }
}
