package org.preceptor.app.ui.project.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class SetupViewModelTest extends OnABench {
  private SetupViewModel model;

  @BeforeEach
  void load() {
    model = new SetupViewModel(bench.desk);
    model.reload();
    bench.settle();
  }

  private Draft show(String id) {
    Draft draft =
        model.drafts.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
    model.show(draft);
    return draft;
  }

  @Test
  void lanesComeThroughUnchangedAndALaneCanBeAdded() {
    ProcedureDraft draft = (ProcedureDraft) show("cholecystectomy");
    assertThat(draft.build().lanes()).isEqualTo(Definitions.procedure("cholecystectomy").lanes());
    draft.addLane();
    assertThat(model.verdict().getValue().faulty()).isTrue();
    ProcedureDraft.LaneRow added = draft.lanes.get(draft.lanes.size() - 1);
    added.name().set("Poor view");
    added.labels().get(0).name().set("Smoke");
    assertThat(draft.build().lanes())
        .endsWith(new Lane("poor-view", "Poor view", List.of("Smoke")));
  }

  @Test
  void aRenamedPhaseKeepsItsIdAndLabelledWorkKeepsItsVersion() {
    Case labelled = bench.add("labelled");
    bench
        .store
        .work()
        .save(
            labelled.id(),
            new AuthoredTrack(
                Bench.RATER, Track.EMPTY.set(TimeRange.ofSeconds(0, 1), "Preparation")));
    Case fresh = bench.add("fresh");
    ((ProcedureDraft) show("cholecystectomy")).phases.get(0).name().set("Getting in");
    assertThat(model.verdict().getValue().sentence()).contains("your models stay usable");
    model.save();

    assertThat(bench.stored(labelled).subject()).isEqualTo(labelled);
    Procedure saved = bench.stored(fresh).subject().procedure();
    assertThat(saved.phase("Preparation").orElseThrow().name()).isEqualTo("Getting in");
    assertThat(saved.transitions()).isEqualTo(labelled.procedure().transitions());
    assertThat(saved.units()).isEqualTo(labelled.procedure().units());
    assertThat(bench.notices())
        .singleElement()
        .asString()
        .contains("version 3", "Work already done stays under its own version: 1 case.");
  }

  @Test
  void aRemovedPhaseLeavesItsTransitionsAndUnitsAndIsWarnedOf() {
    ProcedureDraft draft = (ProcedureDraft) show("cholecystectomy");
    draft.removePhase(draft.phases.get(0));

    assertThat(model.verdict().getValue().faulty()).isFalse();
    assertThat(model.verdict().getValue().sentence()).contains("new cases need a new model");
  }

  @Test
  void aRenamedItemIsPreviewedAndItsScoresCarriedOver() {
    Case scored = bench.add("scored");
    bench
        .store
        .work()
        .save(scored.id(), Assessment.blank(Bench.RATER).withScore("Time and motion", Score.of(4)));
    ((RubricDraft) show("osats")).items.get(1).name().set("Economy");
    MigrationViewModel migration = model.migration();

    model.save();
    bench.settle();

    assertThat(bench.store.settings().defaultRubric().version()).isEqualTo(1);
    assertThat(migration.impact().getValue().orElseThrow().sentences().get(0))
        .contains("1 case", "1 assessment");
    assertThat(migration.lost())
        .extracting(each -> each.becomes().get())
        .containsExactly("Economy");

    migration.choice.set(MigrationViewModel.Choice.MAP);
    migration.confirm();

    assertThat(bench.stored(scored).reference().scores()).isEqualTo(Map.of("Economy", 4.0));
    assertThat(model.unsaved().getValue()).isFalse();
  }

  @Test
  void closingWaitsForAnAnswerWhileEditsAreUnsaved() {
    List<String> closed = new ArrayList<>();
    bench.desk.askToClose(() -> closed.add("untouched"));
    show("goals").name().set("Ours");

    bench.desk.askToClose(() -> closed.add("refused"));
    assertThat(model.atRisk().getValue()).containsExactly("Ours");
    model.leave(false);
    bench.desk.askToClose(() -> closed.add("discarded"));
    model.leave(true);

    assertThat(closed).containsExactly("untouched", "discarded");
  }

  @Test
  void aCopyOfAProcedureKeepsItsPhasesIds() {
    assertThat(((ProcedureDraft) ProcedureDraft.of(Team.PROCEDURE).copy()).build().phaseIds())
        .contains("CalotTriangleDissection")
        .isEqualTo(Team.PROCEDURE.phaseIds());
  }

  @Test
  void aFaultyDraftIsNotSavedAndOutlastsTheSavingOfAnother() {
    ((RubricDraft) show("goals")).highest.set("4");
    assertThat(model.verdict().getValue().sentence())
        .isEqualTo("\"Depth perception\" has an anchor outside the scale of 1 to 4.");
    model.save();
    model.begin(show("gears").copy());
    model.save();
    bench.settle();
    model.useForNewCases();
    bench.settle();

    assertThat(bench.store.definitions().rubrics())
        .extracting(Rubric::id)
        .containsExactly("gears-copy", "osats");
    assertThat(bench.store.settings().defaultRubric().items())
        .isEqualTo(Definitions.rubric("gears").items());
    assertThat(((RubricDraft) show("goals")).highest.get()).isEqualTo("4");
  }
}
