package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class TimingFactsTest {
  private static final Case SUBJECT =
      Case.create(
          new CaseLabel("one"), Definitions.procedure("drill"), Definitions.rubric("osats"));
  private static final PhaseRun RUN =
      new PhaseRun(
          new Author.Model("m"),
          Track.EMPTY.set(TimeRange.ofSeconds(0, 9), "Lift"),
          List.of(),
          List.of());

  @Test
  void durationsAddUpAndThePauseIsTheLongestGapBetweenPhases() {
    Track track =
        Track.EMPTY
            .set(TimeRange.ofSeconds(30, 40), "Reach")
            .set(TimeRange.ofSeconds(42, 107), "Lift")
            .set(TimeRange.ofSeconds(115, 120), "Reach");

    TimingFacts facts = facts(new AuthoredTrack(new Author.Person("rater-a"), track));

    assertThat(facts.origin()).isEqualTo("From the phases by rater-a");
    assertThat(facts.phases()).isEqualTo("Reach 15 s, Lift 1 min 5 s.");
    assertThat(facts.pause()).isEqualTo("The longest pause between phases is 8 s, from 1:47.");
  }

  @Test
  void aModelsPhasesServeOnlyWhenNobodyHasMarkedAnyAndAreCalledADraft() {
    TimingFacts facts = facts();

    assertThat(facts.origin()).isEqualTo("From the draft phases by the model m");
    assertThat(facts.longestPause()).isEmpty();
  }

  private static TimingFacts facts(AuthoredTrack... tracks) {
    return TimingFacts.of(
            new CaseWork(
                SUBJECT, List.of(tracks), List.of(), List.of(RUN), List.of(), Optional.empty()))
        .orElseThrow();
  }
}
