package org.preceptor.app.workflow.project.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.InATeam;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class MigrateWorkTest extends InATeam {
  private static final List<String> IDS = Team.PROCEDURE.phaseIds();

  /** Without the first phase. */
  private static final Procedure SHORTER =
      new Procedure(
          Team.PROCEDURE.id(),
          3,
          "Shorter",
          Team.PROCEDURE.phases().subList(1, 7),
          List.of(),
          List.of(),
          Team.PROCEDURE.lanes(),
          Team.PROCEDURE.checks(),
          Team.PROCEDURE.endoscopic(),
          "",
          false);

  private Case subject;

  @BeforeEach
  void markOneOfTwoCases() {
    subject = Team.add(project, 2, 2).get(0);
    Author.Model model = new Author.Model("model-1");
    store.work().save(subject.id(), Team.marked(Team.A, 5));
    store.work().save(subject.id(), Team.scored(Team.A, 3).signed(Instant.EPOCH));
    store.work().save(subject.id(), new PhaseRun(model, Team.marked(model, 7).track(), List.of()));
  }

  @Test
  void aPreviewNamesTheWorkAndTheLabelsThatAreLost() {
    Impact impact = new MigrateWork(project, Team.LEAD).preview(SHORTER);

    assertThat(impact.work()).containsExactly(Team.marked(Team.A, 5));
    assertThat(impact.lostLabels()).isEqualTo(Map.of(IDS.get(0), 1L));
  }

  @Test
  void aMappingRelabelsPeoplesTracksAndWithdrawsTheModels() {
    ReviseDefinitions.Outcome outcome =
        save(SHORTER, new MigrationChoice.MapLabels(Map.of(IDS.get(0), Optional.of(IDS.get(1)))));

    CaseWork work = store.work().on(subject.id());
    assertThat(List.of(outcome.moved(), outcome.migrated(), outcome.kept()))
        .containsExactly(1, 1, 0);
    assertThat(outcome.backup().orElseThrow()).isNotEmptyFile();
    assertThat(work.subject().procedure()).isEqualTo(SHORTER);
    assertThat(work.allTracks())
        .containsExactly(
            new AuthoredTrack(Team.A, Track.EMPTY.set(TimeRange.ofSeconds(0, 60), IDS.get(1))));
    assertThat(work.assessments()).allMatch(Assessment::isSigned);
    assertThat(store.work().analysed()).isEmpty();
  }

  @Test
  void aMappingWithAGapOrAMistakeChangesNothing() {
    CaseWork before = store.work().on(subject.id());

    assertThatThrownBy(() -> save(SHORTER, new MigrationChoice.MapLabels(Map.of())))
        .hasMessageContaining("Say what becomes of Preparation");
    assertThatThrownBy(
            () ->
                save(
                    SHORTER,
                    new MigrationChoice.MapLabels(Map.of(IDS.get(0), Optional.of("Typo")))))
        .hasMessageContaining("has no \"Typo\"");

    assertThat(store.work().on(subject.id())).isEqualTo(before);
    assertThat(store.settings().defaultProcedure()).isEqualTo(Team.PROCEDURE);
  }

  @Test
  void anotherScaleCanOnlyBeRatedAgainAndTheNarrativeStays() {
    store
        .work()
        .save(
            subject.id(), Team.scored(Team.A, 3).withNarrative("Test text.").signed(Instant.EPOCH));
    Rubric wider =
        new Rubric(
            "osats", 2, "OSATS", new Scale(1, 9), Team.OSATS.items(), Team.OSATS.overall(), "");
    assertThatThrownBy(() -> save(wider, new MigrationChoice.MapLabels(Map.of())))
        .hasMessageContaining("rated again");

    save(wider, new MigrationChoice.RateAgain());

    assertThat(store.work().on(subject.id()).assessments())
        .containsExactly(Assessment.blank(Team.A).withNarrative("Test text."));
    assertThat(Grid.of(store).queueOf(Team.A))
        .extracting(Grid.Turn::standing)
        .containsExactly(RaterProgress.STARTED);
  }

  private ReviseDefinitions.Outcome save(Definition next, MigrationChoice remedy) {
    return new ReviseDefinitions(project, Team.LEAD).save(Optional.empty(), next, remedy);
  }
}
