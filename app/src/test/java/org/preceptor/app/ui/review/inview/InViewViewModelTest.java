package org.preceptor.app.ui.review.inview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.SteadyFrames;
import org.preceptor.app.workflow.models.analyse.SyntheticFindings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class InViewViewModelTest extends OnABench {
  private final SteadyFrames playhead = new SteadyFrames();
  private InViewViewModel model;
  private Case subject;

  @BeforeEach
  void analyse() {
    model = new InViewViewModel(bench.desk, playhead);
    subject = bench.add("one");
    SyntheticFindings.leave(
        bench.desk.project(), subject, Collections.nCopies(4, "Preparation"), List.of(0, 1, 2, 3));
    bench.open(subject);
  }

  private InViewViewModel.Caption at(double seconds) {
    playhead.seek(Time.ofSeconds(seconds));
    return model.caption().getValue();
  }

  @Test
  void namesTheModelsPhaseAndInstrumentsAsItsDraft() {
    assertThat(at(1.96).words()).isEqualTo("Grasper");
    assertThat(at(2).words()).isEqualTo("Grasper, Hook");
    assertThat(at(2).phase().map(PhaseLook::name)).contains("Preparation");
    assertThat(at(2).byline()).isEqualTo("draft by synthetic-seer");
    assertThat(at(2).draft()).isTrue();
  }

  @Test
  void peoplesMarksComeFirstWhereTheyLooked() {
    LaneLabel clipper = new LaneLabel("instruments", "Clipper");
    MarkSet marks =
        new MarkSet(
            List.of(Mark.over(clipper, TimeRange.ofSeconds(0, 1))),
            List.of(Coverage.of(clipper, Mark.Layer.FLAGS, List.of(TimeRange.ofSeconds(0, 2)))));
    bench.store.work().save(subject.id(), new AuthoredMarks(new Author.Person("rater-b"), marks));
    bench.open(subject);

    assertThat(at(0.5).words()).isEqualTo("Clipper");
    assertThat(at(0.5).byline())
        .isEqualTo("phase: draft by synthetic-seer · instruments: marked by rater-b");
    assertThat(at(1.5).words()).isEqualTo("No instrument seen");
    assertThat(at(2.5).words()).isEqualTo("Grasper, Hook");
  }

  @Test
  void ringsAreOffUntilAskedForAndThenRemembered() {
    playhead.seek(Time.ofSeconds(3));
    assertThat(model.rings().getValue()).isEmpty();

    model.switchRings();
    InViewViewModel nextTime = new InViewViewModel(bench.desk, playhead);
    bench.settle();

    assertThat(nextTime.rings().getValue())
        .containsExactly(
            new InViewViewModel.Ring("Grasper", 0.25, 0.5),
            new InViewViewModel.Ring("Hook", 0.75, 0.25));
  }

  @Test
  void blindModeHidesAllThatIsTheModels() {
    model.switchRings();
    bench.store.assignments().setBlind(true);
    bench.open(subject);

    assertThat(bench.desk.blindMode().worn().get()).isTrue();
    assertThat(at(3)).isEqualTo(InViewViewModel.Caption.BLANK);
    assertThat(model.rings().getValue()).isEmpty();
    assertThat(model.placed().getValue()).isFalse();
    assertThat(bench.desk.draftPhases().track().getValue()).isEqualTo(Track.EMPTY);
  }
}
