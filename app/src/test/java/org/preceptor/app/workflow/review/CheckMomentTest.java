package org.preceptor.app.workflow.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class CheckMomentTest {
  private static final Author.Model MODEL = new Author.Model("m");
  private static final String CALOT = "CalotTriangleDissection";
  private static final String CLIPPING = "ClippingCutting";

  private final List<AuthoredTrack> tracks = new ArrayList<>();
  private final List<PhaseRun> runs = new ArrayList<>();
  private final List<AuthoredMarks> modelMarks = new ArrayList<>();

  @Test
  void itIsTwoSecondsBeforeClippingByTheRatersPhasesElseAnothersElseTheModels() {
    assertThat(moment()).isEmpty();

    runs.add(new PhaseRun(MODEL, turning(100, CLIPPING), List.of(), List.of()));
    assertAt(98, "by m's draft phases");

    tracks.add(new AuthoredTrack(Team.B, turning(200, CLIPPING)));
    assertAt(198, "by rater-b's phases");

    tracks.add(new AuthoredTrack(Team.A, turning(300, CLIPPING)));
    assertAt(298, "by your phases");
  }

  @Test
  void theFirstClipperInThatPhaseIsCloserStill() {
    tracks.add(new AuthoredTrack(Team.A, turning(100, CLIPPING)));
    modelMarks.add(
        new AuthoredMarks(
            MODEL,
            new MarkSet(
                List.of(
                    seen("Clipper", 20),
                    seen("Scissors", 105),
                    seen("Clipper", 110),
                    seen("Clipper", 150)),
                List.of())));
    runs.add(new PhaseRun(MODEL, turning(90, CLIPPING), List.of(), List.of()));

    assertAt(108, "Just before the clipper comes in, by m's draft marks");
  }

  @Test
  void whereNothingWasClippedItIsTheEndOfTheDissectionWhateverAModelSays() {
    tracks.add(new AuthoredTrack(Team.A, turning(300, "GallbladderDissection")));
    runs.add(new PhaseRun(MODEL, turning(100, CLIPPING), List.of(), List.of()));

    assertAt(298, "The end of");
  }

  @Test
  void aDissectionThatTheRaterHasYetToEndCountsOnlyIfNobodyKnowsMore() {
    tracks.add(new AuthoredTrack(Team.A, turning(300, CALOT)));
    assertAt(598, "The end of");

    runs.add(new PhaseRun(MODEL, turning(100, CLIPPING), List.of(), List.of()));
    assertAt(98, "by m's draft phases");
  }

  private void assertAt(double seconds, String reason) {
    assertThat(moment().orElseThrow().time()).isEqualTo(Time.ofSeconds(seconds));
    assertThat(moment().orElseThrow().reason()).contains(reason);
  }

  private Optional<CheckMoment> moment() {
    Case subject = Case.create(new CaseLabel("op"), Team.PROCEDURE, Team.OSATS);
    CaseWork work =
        new CaseWork(
            subject,
            tracks,
            List.of(),
            List.of(),
            modelMarks,
            runs,
            List.of(),
            Optional.empty(),
            false);
    return CheckMoment.of(Team.PROCEDURE.checks().get(0), work, Team.A);
  }

  /** Ten minutes of dissection, which turn into another phase. */
  private static Track turning(double at, String next) {
    return Track.EMPTY
        .set(TimeRange.ofSeconds(0, at), CALOT)
        .set(TimeRange.ofSeconds(at, 600), next);
  }

  private static Mark seen(String instrument, double from) {
    return Mark.over(
        new LaneLabel(Lane.INSTRUMENTS, instrument), TimeRange.ofSeconds(from, from + 4));
  }
}
