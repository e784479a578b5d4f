package org.preceptor.app.ui.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.workflow.benchmark.AssignCases;
import org.preceptor.app.workflow.benchmark.SubmitWork;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class CaseListViewModelTest extends OnABench {
  private CaseListViewModel model;

  @BeforeEach
  void addCases() {
    model = new CaseListViewModel(bench.desk.cases(), bench.desk.openCase());
    bench.store.cases().save(bench.add("video10").withTrainee("Trainee 1"), RATER);
    bench.add("other");
    bench.open(bench.add("video2"));
  }

  private List<String> found(String search) {
    model.search.set(search);
    return model.matches().stream().map(each -> each.subject().label().text()).toList();
  }

  @Test
  void everyWordOfASearchMustMatchInAnyOrderOrCase() {
    assertThat(found("VIDEO")).containsExactly("video2", "video10");
    assertThat(found(" trainee  video ")).containsExactly("video10");
  }

  @Test
  void aSearchFindsWhatRatersWroteAndQuotesIt() {
    Case subject = bench.add("bled");
    bench
        .store
        .work()
        .save(
            subject.id(),
            Assessment.blank(RATER).withNarrative("Test text about the Cystic artery."));
    bench.open(subject);

    assertThat(found("cystic")).containsExactly("bled");
    assertThat(model.excerpt(model.matches().get(0))).isEqualTo("“…Cystic artery.”");
  }

  @Test
  void filtersCombineAndARangeIncludesBothOfItsDays() {
    Case dated = bench.add("dated").withTrainee("trainee 1").withDate(LocalDate.of(2026, 4, 23));
    bench.store.cases().save(dated, RATER);
    bench.open(dated);
    model.filters().facets().get(0).chosen().set("Trainee 1");
    assertThat(found("")).containsExactly("dated", "video10");

    model.filters().from.set("23 Apr 2026");
    model.filters().to.set("2026-04-23");
    assertThat(model.tally().getValue()).isEqualTo("1 of 4 cases");
    model.filters().facets().get(2).chosen().set("Signed");
    assertThat(found("")).isEmpty();
  }

  @Test
  void searchingLeavesTheOpenCaseOpen() {
    assertThat(found("other")).containsExactly("other");

    assertThat(model.openIndex()).isEqualTo(-1);
    assertThat(bench.desk.openCase().subject().getValue().orElseThrow().label().text())
        .isEqualTo("video2");
  }

  @Test
  void aCasesStatusFollowsTheWorkOnIt() {
    assertThat(CaseListViewModel.detail(model.matches().get(1))).isEqualTo("0:04 · New");

    bench
        .desk
        .openCase()
        .save(
            bench.desk.openCase().sitting().getValue().orElseThrow(),
            new AuthoredTrack(
                Bench.RATER, Track.EMPTY.set(TimeRange.ofSeconds(0, 1), "Preparation")));
    bench.settle();

    assertThat(CaseListViewModel.detail(model.matches().get(1))).isEqualTo("0:04 · Started");
  }

  @Test
  void anAssignedCaseIsDoneInTheListAndInTheQueueOnceMostOfItIsLabelledAndSubmitted() {
    Case open = bench.desk.openCase().subject().getValue().orElseThrow();
    new AssignCases(bench.desk.project())
        .assign(
            new AssignCases.Request(
                List.of(open),
                List.of(Bench.RATER),
                1,
                Assignment.Task.PHASES,
                List.of(),
                Optional.empty(),
                1,
                false));
    bench.desk.showCase(Optional.of(open.id()));
    bench.settle();

    assertThat(afterLabelling(1)).containsExactly("0:04 · Started", "Started");
    SubmitWork submitting = new SubmitWork(bench.desk.project());
    Assignment duty = bench.store.assignments().all().get(0);
    assertThatThrownBy(() -> submitting.submit(duty)).hasMessageContaining("Phases 25 %");
    assertThat(afterLabelling(3)).containsExactly("0:04 · Started", "Started");
    submitting.submit(duty);
    assertThat(afterLabelling(3)).as("no change").containsExactly("0:04 · Done", "Done");
    assertThat(afterLabelling(4)).containsExactly("0:04 · Started", "Started");
  }

  /** What the list and the queue say of the open case. */
  private List<String> afterLabelling(int seconds) {
    OpenCase open = bench.desk.openCase();
    open.save(
        open.sitting().getValue().orElseThrow(),
        new AuthoredTrack(
            Bench.RATER, Track.EMPTY.set(TimeRange.ofSeconds(0, seconds), "Preparation")));
    bench.settle();
    return List.of(
        CaseListViewModel.detail(model.matches().get(model.openIndex())),
        bench.desk.cases().queue().turns().getValue().get(0).standing().title());
  }
}
