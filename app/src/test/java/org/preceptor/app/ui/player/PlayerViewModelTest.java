package org.preceptor.app.ui.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.player.PlayerViewModel.State;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Time;

class PlayerViewModelTest extends OnABench {
  private PlayerViewModel model;
  private Case subject;
  private int numberShown = -1;

  @BeforeEach
  void prepare() {
    model =
        new PlayerViewModel(
            bench.desk.openCase().subject(), bench.services.slow(), bench.services.notices());
    model.showOn(picture -> numberShown = NumberedVideos.numberIn(picture.toImage()));
    bench.desk.onClose(model::close);
    subject = bench.add("one");
  }

  private void watch() throws InterruptedException {
    bench.open(subject);
    bench.await(() -> model.state().getValue() == State.SHOWING);
  }

  @Test
  void quickStepsAddUpAndThePictureFollows() throws Exception {
    watch();
    model.seek(Time.ofSeconds(1.01));
    model.step(1);
    model.step(1);
    model.step(-1);

    // 1.01 s is in frame 25, at 25 frames a second.
    bench.await(() -> numberShown == 26);
    assertThat(model.position().getValue()).isEqualTo(Time.ofSeconds(1.04));
  }

  @Test
  void playingStopsOnTheLastFrame() throws Exception {
    watch();
    model.seek(Time.ofSeconds(3.8));
    model.playOrPause();

    bench.await(() -> numberShown == 99 && !model.playing().getValue());
    assertThat(model.position().getValue()).isEqualTo(Time.ofSeconds(3.96));
  }

  @Test
  void timesSnapToTheNearestFrameOrTheEnd() throws Exception {
    watch();

    assertThat(model.snap(Time.ofSeconds(1.01))).isEqualTo(Time.ofSeconds(1));
    assertThat(model.snap(Time.ofSeconds(1.03))).isEqualTo(Time.ofSeconds(1.04));
    assertThat(model.snap(Time.ofSeconds(9))).isEqualTo(Time.ofSeconds(4));
  }

  @Test
  void aMissingVideoIsNamedAndCanBeTriedAgain() throws Exception {
    Path away = Files.move(folder.resolve("one.mp4"), folder.resolve("away"));
    bench.open(subject);

    assertThat(model.state().getValue()).isEqualTo(State.UNREADABLE);
    assertThat(bench.notices()).singleElement().asString().contains("one.mp4");
    Files.move(away, folder.resolve("one.mp4"));
    model.retry();
    bench.await(() -> model.state().getValue() == State.SHOWING);
  }
}
