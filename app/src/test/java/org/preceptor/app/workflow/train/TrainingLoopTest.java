package org.preceptor.app.workflow.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelTask.PHASES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseScore;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Fold;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.app.workflow.models.analyse.PreLabel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.evaluate.CompareModels;
import org.preceptor.app.workflow.models.evaluate.ModelComparison;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Which cases teach, check and compare models, and which are to be labelled next. */
class TrainingLoopTest {
  private static final TrainingOptionsBuilder TINY =
      TrainingOptionsBuilder.of(PHASES).withPreset(Preset.TINY);

  @AutoClose private Ward ward;
  private PretrainedWeights weights;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
    weights = new PretrainedWeights(folder, Map.of());
  }

  @Test
  void testCasesAndTheirTraineesNeverEnterTraining() {
    Case taught = ward.labelled("taught");
    Case checked = ward.labelled("checked");
    Case tested = of("trainee-1", ward.labelled("tested"));
    freeze(taught, checked, tested);
    Case later = of("Trainee-1", ward.labelled("later"));

    assertThat(ward.trainer.plan(TINY.build()).leftOut())
        .extracting(TrainingPlan.LeftOut::sentence)
        .containsExactly(
            "later has the same trainee as a test case of the release v1.",
            "tested is a test case of the release v1.");
    assertThatThrownBy(
            () ->
                ward.trainer.plan(
                    TINY.withCases(Optional.of(List.of(later)), Optional.empty()).build()))
        .hasMessageContaining("Nothing was trained");
  }

  @Test
  void aReleaseIsLearntFromAsItWasFrozen() {
    Case taught = ward.labelled("taught");
    freeze(taught, ward.labelled("checked"), ward.labelled("tested"));
    ward.labelled("later");
    ward.project.store().work().save(taught.id(), new AuthoredTrack(Ward.RATER, Track.EMPTY));

    Job.Train job =
        Snapshot.of(ward.trainer.plan(TINY.withRelease("V1").build()), ward.project.features());

    assertThat(job.training()).extracting(each -> each.source().caseId()).containsExactly("taught");
    assertThat(job.training().get(0).phases()).hasSize(1);
    assertThat(job.validation())
        .extracting(each -> each.source().caseId())
        .containsExactly("checked");
    assertThat(job.origin().release().orElseThrow()).matches("v1 \\p{XDigit}{64}");
  }

  @Test
  void aModelThatLearntFromATestCaseIsNoParent() throws IOException {
    Case[] cases = {ward.labelled("a"), ward.labelled("b"), ward.labelled("c")};
    trained("old", Map.of());
    freeze(cases[0], cases[1], cases[2]);

    assertThatThrownBy(() -> ward.trainer.plan(TINY.withParent("old").build()))
        .hasMessageStartingWith("old learnt from c, which is a test case of the release v1.");
  }

  @Test
  void aFewCasesAreCrossValidatedWithEachTraineeInOneFold() {
    IntStream.range(0, 6)
        .forEach(number -> of("trainee-" + number % 4, ward.labelled("case" + number)));

    List<Fold> folds =
        Fold.of(Snapshot.of(ward.trainer.plan(TINY.build()), ward.project.features()));

    assertThat(folds)
        .extracting(fold -> fold.leftOut().stream().map(each -> each.source().caseId()).toList())
        .containsExactlyInAnyOrder(
            List.of("case0", "case4"), List.of("case1", "case5"), List.of("case2", "case3"));
    assertThat(folds)
        .allSatisfy(
            fold ->
                assertThat(fold.job().training())
                    .hasSize(4)
                    .doesNotContainAnyElementsOf(fold.leftOut()))
        .allMatch(fold -> fold.job().validation().isEmpty());
  }

  @Test
  void theNextModelIsCheckedOnCasesThatTheOneInUseDidNotLearnFrom() throws IOException {
    IntStream.range(0, 10).forEach(number -> ward.labelled("case" + number));
    List<CaseWork> held = ward.trainer.plan(TINY.build()).validation();
    SavedModel first = trained("first", Map.of());
    IntStream.range(10, 15).forEach(number -> ward.labelled("case" + number));

    List<CaseWork> next = ward.trainer.plan(TINY.build()).validation();
    SavedModel second = trained("second", Map.of());

    assertThat(next).hasSize(3).containsAll(held);
    assertThat(new CompareModels(ward.project, weights).fairCases(second, first))
        .containsExactlyInAnyOrderElementsOf(next);
  }

  @Test
  void marksFromCrossValidationServeUntilTheLabelsChange() throws IOException {
    Case changed = ward.labelled("a");
    ward.labelled("b");
    SavedModel old = trained("old", Map.of("a", 50.0, "b", 60.0));
    SavedModel fresh = trained("new", Map.of("a", 40.0, "b", 80.0));
    Track corrected = Track.EMPTY.set(TimeRange.ofSeconds(0, 10), "Preparation");
    ward.project.store().work().save(changed.id(), new AuthoredTrack(Ward.RATER, corrected));

    ModelComparison found =
        new CompareModels(ward.project, weights)
            .run(
                fresh,
                old,
                new JobControls(
                    Compute.automatic(), Consent.WITHHELD, now -> {}, new Cancellation()));

    assertThat(found.rows())
        .containsExactly(new ModelComparison.Row(ward.project.requireCase("b"), 80, 60));
    assertThat(found.summary())
        .isEqualTo("new did better on average, and on 1 of 1 held-out case.");
  }

  @Test
  void goingBackUndoesAnAdoption() throws IOException {
    ward.trained("old", PHASES);
    ward.trained("new", PHASES);
    assertThat(ward.models.previous("cholecystectomy", PHASES).map(SavedModel::name))
        .hasValue("starter-cholecystectomy");
    assertThatThrownBy(() -> ward.models.goBack("cataract-surgery", PHASES))
        .hasMessage("There is no earlier phase model for cataract-surgery to go back to.");

    ward.models.use("new");
    ward.models.use("new");

    assertThat(ward.models.goBack("cholecystectomy", PHASES).name()).isEqualTo("old");
    assertThat(ward.models.requireCurrent("cholecystectomy", PHASES).name()).isEqualTo("old");
  }

  @Test
  void unfamiliarAndThenDoubtfulCasesAreToBeLabelledFirst() throws IOException {
    SavedModel model = ward.trained("model", PHASES);
    drafted(ward.labelled("done"), 0.1, List.of());
    drafted(ward.withVideo("sure"), 0.9, List.of());
    drafted(ward.withVideo("unsure"), 0.5, List.of());
    drafted(ward.withVideo("strange"), 0.95, List.of("This case looks unlike the others."));
    Case waiting = ward.withVideo("waiting");

    PreLabel.Backlog backlog = new PreLabel(ward.project, weights).backlog(model);

    assertThat(backlog.ranked())
        .extracting(each -> each.subject().label().text())
        .containsExactly("strange", "unsure", "sure");
    assertThat(backlog.ranked().get(1).reason()).isEqualTo("The model is 50% sure.");
    assertThat(backlog.undrafted()).containsExactly(waiting);
  }

  private void drafted(Case subject, double confidence, List<String> cautions) {
    Segment whole =
        new Segment("Preparation", TimeRange.ofSeconds(0, 10), OptionalDouble.of(confidence));
    ward.project
        .store()
        .work()
        .save(
            subject.id(),
            new PhaseRun(
                new Author.Model("model"), new Track(List.of(whole)), List.of(), cautions));
  }

  /** Saves a model as if the present plan had been run, and had given these marks by label. */
  private SavedModel trained(String name, Map<String, Double> marks) throws IOException {
    Job.Train job = Snapshot.of(ward.trainer.plan(TINY.build()), ward.project.features());
    Map<String, Double> byKey = new HashMap<>();
    job.training().stream()
        .filter(each -> marks.containsKey(each.source().caseId()))
        .forEach(each -> byKey.put(CaseScore.key(each), marks.get(each.source().caseId())));
    SavedModel model = ward.trained(name, PHASES);
    new RunRecord(job.origin(), Map.of(), "CPU", 1, 1, 0, 1, Optional.empty(), byKey, Map.of())
        .writeInto(model.folder());
    return model;
  }

  private Case of(String trainee, Case subject) {
    return ward.save(subject.withTrainee(trainee));
  }

  private void freeze(Case taught, Case checked, Case tested) {
    WorkStore work = ward.project.store().work();
    ward.project
        .store()
        .releases()
        .freeze(
            "v1",
            SplitRule.usual(1),
            List.of(
                new Release.Member(work.on(taught.id()), Release.Side.TRAIN),
                new Release.Member(work.on(checked.id()), Release.Side.VALIDATION),
                new Release.Member(work.on(tested.id()), Release.Side.TEST)));
  }
}
