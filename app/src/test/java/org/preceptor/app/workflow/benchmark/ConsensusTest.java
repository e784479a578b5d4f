package org.preceptor.app.workflow.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.release.FreezeRelease;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.agreement.Disagreement;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Whose work becomes the reference, and when a disagreement counts as settled. */
class ConsensusTest extends InATeam {
  private static final String FIRST = Team.PROCEDURE.phaseIds().get(0);
  private CaseId id;

  @BeforeEach
  void addACase() {
    id = Team.add(project, 1, 1).get(0).id();
  }

  @Test
  void aTieStaysUnlabelledUntilSomebodySettlesIt() {
    rate();
    agree(raters().majority());

    assertThat(work().reference().track().boundaries())
        .extracting(Time::seconds)
        .containsExactly(0.0, 20.0, 30.0, 60.0);
    assertThat(work().reference().track().at(Time.ofSeconds(25))).isEmpty();
    assertThat(disagreement().settled()).isFalse();

    agree(raters().trackOf(Team.B));
    assertThat(disagreement().settled()).isTrue();
  }

  @Test
  void aStubIsNotTheReferenceAndShowsAsADifference() {
    store.work().save(id, stretch(Team.RATERS.get(2), 0, 6));
    store.work().save(id, Team.marked(Team.A, 20));
    store.work().save(id, Team.marked(Team.B, 20));

    assertThat(Reference.Source.of(work()).phases()).contains(Team.A.name());
    assertThat(disagreement().phaseShare()).isEqualTo(1 - 6 / 60.0);
    assertThat(findings()).anyMatch(problem -> problem.contains("far apart"));
  }

  @Test
  void aStrayKeyIsNeitherAConsensusNorARater() {
    rate();
    Reference before = work().reference();
    for (Author author : List.of(Reference.CONSENSUS, Team.LEAD)) {
      store.work().save(id, stretch(author, 3, 60));
      store
          .work()
          .save(id, Assessment.blank(author).withScore(Team.OSATS.itemNames().get(0), Score.of(1)));
    }

    assertThat(work().reference()).isEqualTo(before);
    assertThat(disagreement().settled()).isFalse();
    assertThat(raters().proposedTrack()).isEqualTo(raters().majority());
    Agreement agreement = new MeasureAgreement(project).of(List.of(work()), Counting.USUAL);
    assertThat(agreement.raters()).containsExactly(Team.A, Team.B);
    assertThat(Grid.of(store).columns())
        .extracting(Grid.Column::rater)
        .containsExactly(Team.A, Team.B);
    assertThat(agreement.notes()).anyMatch(note -> note.contains("stray key"));
  }

  @Test
  void aConsensusGoesStaleWithARatersVerdictUntilItIsRecordedAgain() {
    rate();
    agree(raters().trackOf(Team.A));
    store.work().save(id, Team.scored(Team.B, 4).withNarrative("Reworded."));
    assertThat(disagreement().settled()).isTrue();

    for (Runnable change :
        List.<Runnable>of(
            () -> store.work().save(id, Team.scored(Team.B, 5)),
            () -> store.work().save(id, Team.marked(Team.B, 40)))) {
      change.run();
      assertThat(work().staleConsensus()).isTrue();
      assertThat(disagreement().settled()).isFalse();
      assertThat(findings()).anyMatch(problem -> problem.contains("since the consensus"));

      agree(raters().proposedTrack());
      assertThat(disagreement().settled()).isTrue();
    }
  }

  private void rate() {
    store.work().save(id, Team.marked(Team.A, 20));
    store.work().save(id, Team.marked(Team.B, 30));
    store.work().save(id, Team.scored(Team.A, 2));
    store.work().save(id, Team.scored(Team.B, 4));
  }

  private void agree(AuthoredTrack track) {
    new RecordConsensus(project, Team.LEAD)
        .save(id, Optional.of(track), Optional.of(raters().proposedAssessment()));
  }

  private static AuthoredTrack stretch(Author author, double from, double to) {
    return new AuthoredTrack(author, Track.EMPTY.set(TimeRange.ofSeconds(from, to), FIRST));
  }

  private CaseWork work() {
    return store.work().byPeopleOn(id);
  }

  private Adjudication raters() {
    return Adjudication.of(work(), Counting.USUAL);
  }

  private Disagreement disagreement() {
    return Disagreement.among(store.work().byPeople(), Counting.USUAL).get(0);
  }

  private List<String> findings() {
    return new FreezeRelease(project)
            .plan(new FreezeRelease.Request(Optional.empty(), SplitRule.usual(1), false))
            .findings()
            .stream()
            .map(each -> each.problem())
            .toList();
  }
}
