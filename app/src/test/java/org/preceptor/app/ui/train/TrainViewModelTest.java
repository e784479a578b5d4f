package org.preceptor.app.ui.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.TimeRange;
import org.preceptor.store.domain.Track;

class TrainViewModelTest extends OnABench {
  private TrainViewModel model;

  @BeforeEach
  void askWithOneOfTwoCasesLabelled() {
    model = new TrainViewModel(bench.desk, trained -> {});
    bench.add("bare");
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 4), "Preparation");
    bench
        .store
        .work()
        .save(bench.open(bench.add("labelled")).id(), new AuthoredTrack(RATER, track));
    model.ask();
    bench.settle();
  }

  @Test
  void saysHowManyCasesAreUsableAndWhyTheRestAreNot() {
    Lesson phases = model.lessons().getValue().get(0);
    Lesson reports = model.lessons().getValue().get(1);

    assertThat(phases.readiness()).contains("1 of 2 cases", "unchecked");
    assertThat(phases.omissions()).isEqualTo("bare has no phases marked.");
    assertThat(reports.possible()).isFalse();
  }

  @Test
  void showsTheDownloadsOfOnlyWhatIsPicked() {
    assertThat(model.downloads().getValue())
        .containsExactly(Pretrained.DINOV2_SMALL, Pretrained.MINILM);

    model.pick(ModelKind.PHASES, false);

    assertThat(model.downloads().getValue()).isEmpty();
    assertThat(model.nothingPicked().getValue()).isTrue();
  }

  @Test
  void thereIsAWayToTrainThatDownloadsNothing() {
    assertThat(model.lessons().getValue())
        .allMatch(lesson -> lesson.offline().downloads().isEmpty());
  }
}
