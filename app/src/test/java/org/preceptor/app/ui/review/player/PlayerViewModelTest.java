package org.preceptor.app.ui.review.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.review.player.PlayerViewModel.State;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class PlayerViewModelTest extends OnABench {
  private PlayerViewModel model;
  private TransportViewModel transport;
  private Case subject;
  private int numberShown = -1;

  @BeforeEach
  void prepare() {
    model = new PlayerViewModel(bench.desk);
    transport = new TransportViewModel(bench.desk, model);
    model.showOn(picture -> numberShown = NumberedVideos.numberIn(picture.toImage()));
    subject = bench.add("one");
  }

  @Test
  void aBlindReviewHasNoSound() throws Exception {
    subject =
        subject.withParts(
            List.of(VideoFile.open(NumberedVideos.fixture("beeps-aac.mp4")).asPart()));
    bench.store.cases().save(subject, Bench.RATER);
    bench.store.assignments().setBlind(true);
    bench.desk.casesChanged();
    bench.settle();
    watch();
    assertThat(model.hasSound().getValue()).isFalse();

    bench.desk.blindMode().lifted().set(true);
    bench.await(() -> model.hasSound().getValue());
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
  void aVideoThatIsBeingAddedShowsItsFirstFrameUntilItIsRefused() throws Exception {
    bench.desk.arriving().set(Optional.of(NumberedVideos.write(folder.resolve("new.mp4"), 40, 25)));
    bench.await(() -> numberShown == 40);
    assertThat(model.state().getValue()).isEqualTo(State.INDEXING);

    bench.desk.arriving().set(Optional.empty());
    assertThat(model.state().getValue()).isEqualTo(State.NO_CASE);
  }

  @Test
  void masksApplyForAsLongAsTheReviewIsBlind() throws Exception {
    bench.store.teaching().save(subject.id(), Redaction.masking(Classroom.LOW_BITS), Bench.RATER);
    bench.store.assignments().setBlind(true);
    bench.desk.casesChanged();
    bench.settle();
    watch();
    model.seek(Time.ofSeconds(1.08));
    bench.await(() -> numberShown == 24);

    bench.desk.blindMode().lifted().set(true);
    bench.await(() -> numberShown == 27);
  }

  @Test
  void playingStopsOnTheLastFrame() throws Exception {
    watch();
    model.seek(Time.ofSeconds(3.8));
    transport.playOrPause();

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
  void aCaseResumesWhereItWasLeft() throws Exception {
    watch();
    model.seek(Time.ofSeconds(2));
    bench.open(bench.add("two"));
    assertThat(model.position().getValue()).isEqualTo(Time.ZERO);

    watch();
    bench.await(() -> numberShown == 50);
    assertThat(model.position().getValue()).isEqualTo(Time.ofSeconds(2));
  }

  @Test
  void theShuttleGoesFasterEachPressUpToSixteenAndTurnsRoundAtTheNaturalSpeed() throws Exception {
    watch();
    List<String> paces = new ArrayList<>();
    for (boolean backwards : List.of(false, false, false, false, false, false, true, true)) {
      transport.shuttle(backwards);
      paces.add(model.pace.get().label());
    }

    assertThat(paces).containsExactly("1×", "2×", "4×", "8×", "16×", "16×", "−1×", "−2×");
  }

  @Test
  void jumpsLandOnTheFirstFrameWithinEachPhaseAndOnEachComment() throws Exception {
    markPhases();
    Comment comment = Comment.at(Time.ofSeconds(0.4), Comment.Kind.STRENGTH, "Test text.");
    bench.store.work().save(subject.id(), Team.commented(RATER, comment));
    watch();
    List<Double> places = new ArrayList<>();
    for (boolean back : List.of(false, false, false, true)) {
      transport.jumpByPhase(back);
      places.add(model.position().getValue().seconds());
    }
    transport.jumpByComment(true);

    assertThat(places).containsExactly(1.04, 3.0, 3.0, 1.04);
    assertThat(model.position().getValue()).isEqualTo(comment.time());
  }

  @Test
  void withNoSelectionThePhaseIsLoopedUntilTheRaterSeeksAway() throws Exception {
    markPhases();
    watch();
    model.seek(Time.ofSeconds(2.9));
    transport.toggleLoop();

    assertThat(bench.desk.openCase().selection().get()).contains(TimeRange.ofSeconds(1.04, 3));
    bench.await(() -> numberShown >= 26 && numberShown < 72);
    model.seek(Time.ofSeconds(3.5));
    assertThat(model.loop.get()).isEmpty();
  }

  @Test
  void aFileThatIsCutShortSaysSo() throws Exception {
    byte[] whole = Files.readAllBytes(NumberedVideos.fixture("h264-long-gop.mp4"));
    Path cut = Files.write(folder.resolve("cut.mp4"), Arrays.copyOf(whole, whole.length * 3 / 4));
    subject = subject.withParts(List.of(VideoFile.open(cut).asPart()));
    bench.store.cases().save(subject, RATER);
    watch();

    assertThat(model.warning().getValue())
        .matches("cut.mp4 is cut short, and plays only as far as 0:0\\d\\.");
  }

  @Test
  void aThumbnailShowsItsFrameAndLeavesThePlayheadAlone() throws Exception {
    watch();
    List<Integer> seen = new ArrayList<>();
    new ThumbnailReel(model.recording(), bench.services.slow()::post)
        .fetch(Time.ofSeconds(3), picture -> seen.add(NumberedVideos.numberIn(picture.toImage())));

    bench.await(() -> !seen.isEmpty());
    assertThat(seen).containsExactly(75);
    assertThat(model.position().getValue()).isEqualTo(Time.ZERO);
  }

  private void markPhases() {
    Track track =
        Track.EMPTY
            .set(TimeRange.ofSeconds(0, 4), "Preparation")
            .set(TimeRange.ofSeconds(1.01, 3), "ClippingCutting");
    bench.store.work().save(subject.id(), new AuthoredTrack(RATER, track));
  }

  @Test
  void aMissingVideoIsNamedAndCanBeTriedAgain() throws Exception {
    Path away = Files.move(folder.resolve("one.mp4"), folder.resolve("away"));
    bench.open(subject);

    assertThat(model.state().getValue()).isEqualTo(State.UNREADABLE);
    assertThat(bench.notices()).singleElement().asString().contains("one.mp4");
    Files.move(away, folder.resolve("one.mp4"));
    model.open();
    bench.await(() -> model.state().getValue() == State.SHOWING);
  }
}
