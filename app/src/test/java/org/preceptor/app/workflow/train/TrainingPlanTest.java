package org.preceptor.app.workflow.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelTask.PHASES;
import static org.preceptor.inference.api.ModelTask.REPORTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.jobs.CaseLabels;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.exchange.ImportFeatures;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.app.workflow.project.definitions.AddLabel;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class TrainingPlanTest {
  @AutoClose private Ward ward;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
  }

  @Test
  void withNoChoicesEveryUsableCaseTeachesAndTheRestAreExplained() throws IOException {
    ward.labelled("a");
    ward.withVideo("b");
    ward.withoutVideo("c");
    Path gone = ward.labelled("d").parts().get(0).path();
    Files.delete(gone);

    TrainingPlan plan = ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build());

    assertThat(labels(plan.training())).containsExactly("a");
    assertThat(plan.validation()).isEmpty();
    assertThat(plan.leftOut())
        .extracting(TrainingPlan.LeftOut::sentence)
        .containsExactly(
            "b has no phases marked.",
            "c has no video.",
            "d has lost its video, which was at " + gone + ".");
    assertThat(plan.name()).isEqualTo("phases-1");
    assertThat(plan.preset()).isEqualTo(Preset.QUICK);
    assertThat(plan.downloads()).containsExactly(Pretrained.DINOV2_SMALL, Pretrained.MINILM);
  }

  @Test
  void onlyReportTrainingSkipsTakeoversAndItsPhasesMoveUp() {
    Case subject = ward.labelled("a");
    Assessment work = Assessment.blank(Ward.RATER).withNarrative("Test text.");
    ward.project.store().work().save(subject.id(), work);
    ward.project.store().work().save(subject.id(), Team.tookOver(Ward.RATER, 1, 4));
    Case other = ward.withVideo("b");
    ward.project.store().work().save(other.id(), work);
    ward.project.store().work().save(other.id(), Team.tookOver(Ward.RATER, 0, 10));

    TrainingPlan plan = ward.trainer.plan(TrainingOptionsBuilder.of(REPORTS).build());
    Job.Example forReports = Snapshot.of(plan, ward.project.features()).training().get(0);
    Job.Example forPhases =
        Snapshot.of(
                ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build()),
                ward.project.features())
            .training()
            .get(0);

    // Preparation runs from 2 s to 10 s. One second is kept before the cut, and six after it.
    assertThat(forReports.phases())
        .containsExactly(new TrainingCase.Span("Preparation", 1_000_000, 7_000_000));
    assertThat(((CaseVideo) forReports.source()).takeovers())
        .containsExactly(TimeRange.ofSeconds(1, 4));
    assertThat(forPhases.phases())
        .containsExactly(new TrainingCase.Span("Preparation", 2_000_000, 10_000_000));
    assertThat(((CaseVideo) forPhases.source()).takeovers()).isEmpty();
    assertThat(plan.leftOut())
        .extracting(TrainingPlan.LeftOut::sentence)
        .containsExactly("b was done by the supervisor throughout.");
  }

  @Test
  void reportsSeeThroughThePhaseModelUnlessToldOtherwiseAndAnUntestedWriterIsSaidToBe() {
    ward.project
        .store()
        .work()
        .save(ward.withVideo("a").id(), Assessment.blank(Ward.RATER).withNarrative("Test text."));
    TrainingOptionsBuilder usual = TrainingOptionsBuilder.of(REPORTS);

    TrainingPlan plan = ward.trainer.plan(usual.build());
    TrainingPlan told =
        ward.trainer.plan(
            usual
                .withOverrides(
                    Map.of(
                        "clips.model",
                        "facebook/dinov2-small",
                        "language.model",
                        Pretrained.SMOLLM2_135M.repository()))
                .build());

    assertThat(plan.overrides().get("clips.model")).contains("starter-cholecystectomy");
    assertThat(plan.downloads()).containsExactly(Pretrained.DINOV2_SMALL, Pretrained.QWEN25_05B);
    assertThat(plan.warnings())
        .singleElement()
        .asString()
        .startsWith("Qwen/Qwen2.5-0.5B-Instruct is untested");
    assertThat(told.overrides()).containsEntry("clips.model", "facebook/dinov2-small");
    assertThat(told.warnings()).isEmpty();
    assertThat(ward.trainer.plan(usual.withPreset(Preset.PAPER).build()).overrides()).isEmpty();
  }

  @Test
  void aCaseWithFeaturesAndNoVideoTeachesAReportModel(@TempDir Path folder) throws IOException {
    Case subject = ward.assessed(ward.withoutVideo("a"));
    Path table = Files.writeString(folder.resolve("a.csv"), "0,0.5\n1,0.25\n2,0.75\n");
    new ImportFeatures(ward.project, Ward.RATER)
        .run(new ImportFeatures.Request(List.of(table), "own", Optional.empty(), Optional.of(1.0)));

    assertThat(
            TrainingCases.lack(
                ward.project.store().work().on(subject.id()),
                REPORTS,
                new ModelInputs(ward.project.features(), Optional.of("own"))))
        .isEmpty();
  }

  @Test
  void aCholecystectomyStartsFromItsStarterUnlessToldOtherwiseOrGivenAnotherShape() {
    List.of("a", "b", "c").forEach(ward::labelled);
    TrainingOptionsBuilder usual = TrainingOptionsBuilder.of(PHASES);

    TrainingPlan plan = ward.trainer.plan(usual.build());
    assertThat(plan.parent().map(SavedModel::name)).hasValue("starter-cholecystectomy");
    assertThat(plan.folds()).as("the starter has seen none of them").hasSize(3);
    assertThat(
            List.of(
                usual.withParent("None"),
                usual.withPreset(Preset.TINY),
                usual.withOverrides(Map.of("frames.width", "336"))))
        .allSatisfy(options -> assertThat(ward.trainer.plan(options.build()).parent()).isEmpty());
  }

  @Test
  void aNewLabelThatWasMarkedAndLookedForBecomesAUnitOfAModelThatStartsFromTheStarter() {
    List<Case> cases = Stream.of("a", "b", "c").map(ward::labelled).toList();
    LaneLabel smoke =
        new AddLabel(ward.project, Ward.RATER).to(cases.get(0).id(), "Events", "Smoke");
    LaneLabel bleeding = new LaneLabel(Lane.EVENTS, "Bleeding");
    LaneLabel spill = new LaneLabel(Lane.EVENTS, "Bile spill");
    List<TimeRange> looked = List.of(TimeRange.ofSeconds(0, 5));
    MarkSet marks =
        new MarkSet(
            List.of(Mark.at(smoke, Time.ofSeconds(1)), Mark.at(bleeding, Time.ofSeconds(2))),
            List.of(
                Coverage.of(smoke, Mark.Layer.FLAGS, looked),
                Coverage.of(spill, Mark.Layer.FLAGS, looked)));
    ward.project.store().work().save(cases.get(0).id(), new AuthoredMarks(Ward.RATER, marks));

    TrainingPlan plan = ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build());
    Job.Train job = Snapshot.of(plan, ward.project.features());

    assertThat(plan.parent().orElseThrow().starter()).isTrue();
    assertThat(job.procedure().units())
        .map(ProcedureText.Unit::name)
        .endsWith("blood and fluid", "Smoke");
    assertThat(job.training().stream().flatMap(each -> each.units().stream()))
        .contains(
            new UnitLabels(
                "Smoke",
                List.of(new UnitLabels.Stretch(0, 5_000_000)),
                List.of(new UnitLabels.Stretch(1_000_000, 3_000_000)),
                List.of()));
  }

  @Test
  void labelsWithNoVideoAndVideoWithOnlyInstrumentsTeachAModelThatSeesButCheckNone() {
    List.of("a", "b", "c").forEach(ward::labelled);
    WorkStore work = ward.project.store().work();
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 12), "Preparation");
    work.save(ward.withoutVideo("labels").id(), new AuthoredTrack(Ward.RATER, track));
    LaneLabel bag = new LaneLabel("instruments", "Specimen bag");
    MarkSet marks =
        new MarkSet(
            List.of(Mark.over(bag, TimeRange.ofSeconds(1, 2))),
            List.of(Coverage.of(bag, Mark.Layer.FLAGS, List.of(TimeRange.ofSeconds(0, 5)))));
    work.save(ward.withVideo("tools").id(), new AuthoredMarks(Ward.RATER, marks));

    TrainingPlan plan = ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build());
    List<Job.Example> examples = Snapshot.of(plan, ward.project.features()).training();

    assertThat(plan.folds().stream().flatMap(List::stream).map(each -> each.label().text()))
        .containsExactlyInAnyOrder("a", "b", "c");
    assertThat(examples.get(3).source()).isEqualTo(new CaseLabels("labels", 12_000_000));
    UnitLabels taught = examples.get(4).units().get(0);
    assertThat(taught.unit()).isEqualTo("specimen bag");
    assertThat(Stream.of(1.5, 4.0, 8.0).map(time -> taught.at(Time.ofSeconds(time).micros())))
        .containsExactly(Optional.of(true), Optional.of(false), Optional.empty());
    assertThat(
            labels(
                ward.trainer
                    .plan(TrainingOptionsBuilder.of(PHASES).withPreset(Preset.TINY).build())
                    .training()))
        .containsExactly("a", "b", "c");
  }

  @Test
  void aCaseWithOnlyACorrectedMomentTeachesButChecksNoModel() {
    List.of("a", "b", "c").forEach(ward::labelled);
    Track moment = Track.EMPTY.set(TimeRange.ofSeconds(4, 4.5), "Preparation");
    ward.project
        .store()
        .work()
        .save(ward.withVideo("d").id(), new AuthoredTrack(Ward.RATER, moment));

    TrainingPlan plan = ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build());

    assertThat(labels(plan.training())).contains("d");
    assertThat(plan.folds().stream().flatMap(List::stream).map(each -> each.label().text()))
        .containsExactlyInAnyOrder("a", "b", "c");
  }

  @Test
  void tenCasesAreSplitEightToTwo() {
    IntStream.range(0, 10).forEach(number -> ward.labelled("case" + number));

    TrainingPlan plan =
        ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).withPreset(Preset.TINY).build());

    assertThat(labels(plan.training()))
        .hasSize(8)
        .doesNotContainAnyElementsOf(labels(plan.validation()));
    assertThat(plan.validation()).hasSize(2);
    assertThat(plan.downloads()).isEmpty();
  }

  @Test
  void namingOnlyTheCheckingCasesTeachesWithTheRest() {
    ward.labelled("a");
    Case b = ward.labelled("b");

    TrainingPlan plan = plan(Optional.empty(), Optional.of(List.of(b)));

    assertThat(labels(plan.training())).containsExactly("a");
    assertThat(labels(plan.validation())).containsExactly("b");
  }

  @Test
  void aNamedCaseThatCannotBeUsedIsRefusedNotSkipped() {
    List<Case> named = List.of(ward.labelled("a"), ward.withVideo("b"));

    assertThatThrownBy(() -> plan(Optional.of(named), Optional.empty()))
        .isInstanceOf(BadInputException.class)
        .hasMessage("b has no phases marked. Nothing was trained.");
  }

  @Test
  void aCaseOnBothSidesIsRefused() {
    Optional<List<Case>> same = Optional.of(List.of(ward.labelled("a")));

    assertThatThrownBy(() -> plan(same, same)).hasMessageContaining("a cannot both teach");
  }

  @Test
  void withNothingToLearnFromThePlanSaysWhatToDo() {
    ward.labelled("a");

    assertThat(
            ward.trainer.plan(TrainingOptionsBuilder.of(REPORTS).build()).obstacle().orElseThrow())
        .contains("a has no scores or narrative.", "score and write about");
  }

  @Test
  void reportModelsGetThePhasesAndPhaseModelsNoNarrative() {
    ward.assessed(ward.labelled("a"));

    Job.Example forReports =
        Snapshot.of(
                ward.trainer.plan(TrainingOptionsBuilder.of(REPORTS).build()),
                ward.project.features())
            .training()
            .get(0);
    Job.Example forPhases =
        Snapshot.of(
                ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build()),
                ward.project.features())
            .training()
            .get(0);

    assertThat(forReports.phases())
        .containsExactly(new TrainingCase.Span("Preparation", 2_000_000, 10_000_000));
    assertThat(forReports.assessment().orElseThrow().report())
        .isEqualTo("Overall rating 4 of 5. Test text.");
    assertThat(forPhases.assessment()).isEmpty();
  }

  private TrainingPlan plan(Optional<List<Case>> training, Optional<List<Case>> validation) {
    return ward.trainer.plan(
        TrainingOptionsBuilder.of(PHASES).withCases(training, validation).build());
  }

  private static List<String> labels(List<CaseWork> works) {
    return works.stream().map(work -> work.subject().label().text()).toList();
  }
}
