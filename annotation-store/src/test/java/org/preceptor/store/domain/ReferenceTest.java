package org.preceptor.store.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.preceptor.store.domain.Samples.MOTION;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.RATER_B;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.caseNamed;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Track;

class ReferenceTest {
  private static final Author RATER_C = new Author.Person("rater-c");
  private static final Track FIRST = track(segment("Preparation", 0, 8.5));
  private static final Track SECOND = track(segment("Preparation", 0, 9));
  private static final Track AGREED = track(segment("Preparation", 0, 7));

  private final List<AuthoredTrack> tracks =
      new ArrayList<>(
          List.of(new AuthoredTrack(RATER_A, FIRST), new AuthoredTrack(RATER_B, SECOND)));
  private final List<Assessment> assessments =
      new ArrayList<>(
          List.of(
              scored(RATER_A, 1, Score.of(2)).withNarrative("Test text."),
              scored(RATER_B, 5, Score.of(5)),
              scored(RATER_C, 2, Score.NOT_ASSESSABLE)));

  @Test
  void byDefaultItIsTheFirstWholeTrackAndTheMedianOfWhatWasAssessable() {
    Reference reference = reference(Optional.empty());
    assertThat(reference.track()).isEqualTo(FIRST);
    // The medians of 1, 5, 2 and of 2, 5.
    assertThat(reference.scores()).containsExactly(entry(TISSUE, 2.0), entry(MOTION, 3.5));
    assertThat(reference.overall()).isEmpty();
    assertThat(reference.narratives()).containsExactly("Test text.");
  }

  @Test
  void aChosenRaterComesBeforeTheMedian() {
    Reference reference = reference(Optional.of(RATER_B));
    assertThat(reference.track()).isEqualTo(SECOND);
    assertThat(reference.scores()).containsEntry(TISSUE, 5.0);
  }

  @Test
  void aConsensusComesBeforeAChosenRater() {
    Author consensus = new Author.Person("Consensus");
    tracks.add(new AuthoredTrack(consensus, AGREED));
    assessments.add(scored(consensus, 4, Score.of(4)));
    Reference reference = reference(Optional.of(RATER_B));
    assertThat(reference.track()).isEqualTo(AGREED);
    assertThat(reference.scores()).containsEntry(TISSUE, 4.0);
  }

  @Test
  void aModelsTrackIsNeverTheReference() {
    tracks.clear();
    assertThat(reference(Optional.empty()).track()).isEqualTo(Track.EMPTY);
  }

  private Reference reference(Optional<Author> chosen) {
    PhaseRun run = new PhaseRun(new Author.Model("m"), AGREED, List.of());
    return new CaseWork(caseNamed("a"), tracks, assessments, List.of(run), List.of(), chosen)
        .reference();
  }

  private static Assessment scored(Author rater, int tissue, Score motion) {
    return Assessment.blank(rater).withScore(TISSUE, Score.of(tissue)).withScore(MOTION, motion);
  }
}
