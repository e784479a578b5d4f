package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.Transport.Cue;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The recording has 200 frames of 40 ms, and the clock moves only when told to. */
class TransportTest {
  private long nanos = -123_456_789;
  private final Transport transport =
      new Transport(NumberedVideos.recording("h264-long-gop.mp4"), new Size(64, 64), () -> nanos);
  private Cue shown = transport.due(null);

  @Test
  void ofManySeeksOnlyTheLatestIsDue() {
    transport.seek(150);
    transport.seek(20);
    transport.seek(77);

    assertThat(frameAfter(0)).isEqualTo(77);
  }

  @Test
  void stepsAddUpWhileTheDecoderIsBusyAndStopAtTheEnds() {
    transport.step(-1);
    transport.step(1);
    transport.step(1);
    assertThat(frameAfter(0)).isEqualTo(2);

    transport.step(Integer.MAX_VALUE);
    assertThat(frameAfter(0)).isEqualTo(199);
  }

  @Test
  void playingKeepsTimeThroughAChangeOfSpeed() {
    startPlaying();
    assertThat(frameAfter(1000)).isEqualTo(25);

    transport.setSpeed(4);
    assertThat(frameAfter(500)).isEqualTo(75);

    transport.pause();
    assertThat(frameAfter(5000)).isEqualTo(75);
  }

  @Test
  void theClockWaitsForASlowSeek() {
    startPlaying();
    transport.seek(100);

    assertThat(frameAfter(300)).isEqualTo(100);
    assertThat(frameAfter(900)).isEqualTo(100);
    assertThat(frameAfter(40)).isEqualTo(101);
  }

  @Test
  void playingStopsOnTheLastFrameAndThenStartsOver() {
    startPlaying();

    assertThat(frameAfter(8000)).isEqualTo(199);
    assertThat(shown.playing()).isFalse();

    transport.play();
    assertThat(frameAfter(0)).isZero();
  }

  @Test
  void playingBackwardsKeepsTimeAndStopsOnTheFirstFrame() {
    transport.seek(100);
    transport.setSpeed(-2);
    startPlaying();

    assertThat(frameAfter(1000)).isEqualTo(50);
    assertThat(frameAfter(2000)).isZero();
    assertThat(frameAfter(20)).isZero();
    assertThat(shown.playing()).isFalse();
  }

  @Test
  void aLoopStartsAtItsStartAndComesRoundInEitherDirection() {
    transport.setLoop(TimeRange.ofSeconds(2, 3));
    startPlaying();
    assertThat(frameAfter(999)).isEqualTo(74);
    assertThat(frameAfter(1)).isEqualTo(50);

    transport.setSpeed(-1);
    frameAfter(0);
    assertThat(frameAfter(40)).isEqualTo(74);
    assertThat(shown.playing()).isTrue();
  }

  @Test
  void thereIsSoundOnlyWhenUnmutedAndPlayingAtTheNaturalSpeed() {
    startPlaying();
    frameAfter(500);
    assertThat(transport.audible()).isEmpty();

    transport.setMuted(false);
    assertThat(transport.audible()).contains(Time.ofSeconds(0.5));

    transport.setSpeed(2);
    assertThat(transport.audible()).isEmpty();
  }

  private void startPlaying() {
    transport.play();
    frameAfter(0);
    frameAfter(0);
  }

  private int frameAfter(long millis) {
    nanos += Duration.ofMillis(millis).toNanos();
    shown = transport.due(shown);
    return shown.frame();
  }
}
