package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

@Timeout(30)
class PlaybackTest implements Playback.Listener {
  private static final Size LARGE = new Size(640, 480);

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

  @Override
  public void show(int frame, Picture picture) {
    int drawn = NumberedVideos.numberIn(picture.toImage());
    events.add("frame " + frame + " shows " + drawn + ", " + picture.size().width() + " wide");
  }

  @Override
  public void playingChanged(boolean playing) {
    events.add(playing ? "playing" : "paused");
  }

  @Override
  public void failed(RuntimeException cause) {
    events.add(cause.getMessage());
  }

  @Override
  public void silenced(RuntimeException cause) {
    events.add("silenced: " + cause.getMessage());
  }

  @Test
  void playingBackwardsShowsEachFrameTrulyAndStopsOnTheFirst() throws InterruptedException {
    try (Playback playback = Playback.start(NumberedVideos.recording("hevc.mp4"), LARGE, this)) {
      events.take();
      playback.seek(Time.ofSeconds(3));
      events.take();
      playback.setSpeed(-8);
      playback.play();

      assertThat(events.take()).isEqualTo("playing");
      for (String event = events.take(); !event.equals("paused"); event = events.take()) {
        assertThat(event).matches("frame (\\d+) shows \\1, 128 wide");
      }
      assertThat(events.take()).isEqualTo("frame 0 shows 0, 128 wide");
    }
  }

  @Test
  void withNoSoundDeviceThePictureStillPlays() throws InterruptedException {
    Supplier<Speaker> none =
        () -> {
          throw new BadInputException("No device.");
        };
    Recording recording = NumberedVideos.recording("beeps-aac.mp4");
    try (Playback playback = Playback.start(recording, LARGE, this, none)) {
      playback.setMuted(false);
      playback.play();

      String event = events.take();
      while (!event.startsWith("silenced")) {
        event = events.take();
      }
      assertThat(event).isEqualTo("silenced: No device.");
      assertThat(List.of(events.take(), events.take())).allMatch(next -> next.startsWith("frame"));
    }
  }

  @Test
  void seeksStepsAndResizesEachShowTheRightFrame() throws InterruptedException {
    try (Playback playback = Playback.start(NumberedVideos.recording("hevc.mp4"), LARGE, this)) {
      assertThat(events.take()).isEqualTo("frame 0 shows 0, 128 wide");
      playback.seek(Time.ofSeconds(2.41));
      assertThat(events.take()).isEqualTo("frame 60 shows 60, 128 wide");
      playback.step(-1);
      assertThat(events.take()).isEqualTo("frame 59 shows 59, 128 wide");
      playback.resize(new Size(500, 20));
      assertThat(events.take()).isEqualTo("frame 59 shows 59, 40 wide");
      playback.resize(new Size(63, 500));
      assertThat(events.take()).as("even").isEqualTo("frame 59 shows 59, 62 wide");
    }
  }

  @Test
  void seekingAndResizingWhilePlayingNeverShowsAnAbandonedPicture() throws InterruptedException {
    Random random = new Random(3);
    try (Playback playback = Playback.start(NumberedVideos.recording("hevc.mp4"), LARGE, this)) {
      playback.setLoop(Optional.of(new TimeRange(Time.ZERO, Time.ofSeconds(4))));
      playback.setSpeed(4);
      playback.play();
      for (int event = 0; event < 150; event++) {
        assertThat(events.take()).matches("playing|frame (\\d+) shows \\1, \\d+ wide");
        if (random.nextInt(6) == 0) {
          playback.seek(Time.ofSeconds(random.nextDouble(4)));
        } else if (random.nextInt(12) == 0) {
          playback.resize(random.nextBoolean() ? LARGE : new Size(64, 64));
        }
      }
    }
  }

  @Test
  void aFrameThatWasReadAheadIsShownOnlyIfItIsTheOneAskedFor() throws InterruptedException {
    try (Playback playback = Playback.start(NumberedVideos.recording("hevc.mp4"), LARGE, this)) {
      playback.expectSteps();
      events.take();
      int frame = 0;
      for (int step : new int[] {1, 1, 1, -1, -1, 1, 60, -1, -1, 1, 1, 0, 1, 2}) {
        playback.step(step);
        frame += step;
        assertThat(events.take()).isEqualTo("frame %1$d shows %1$d, 128 wide".formatted(frame));
        Thread.sleep(20);
      }
    }
  }

  @Test
  void playingRunsToTheLastFrameAndPauses() throws InterruptedException {
    try (Playback playback = Playback.start(NumberedVideos.recording("hevc.mp4"), LARGE, this)) {
      events.take();
      playback.setSpeed(16);
      playback.play();

      assertThat(events.take()).isEqualTo("playing");
      for (String event = events.take(); !event.equals("paused"); event = events.take()) {
        assertThat(event).matches("frame (\\d+) shows \\1, 128 wide");
      }
      assertThat(events.take()).isEqualTo("frame 119 shows 119, 128 wide");
    }
  }

  @Test
  void aMissingFileIsReportedOnceAndPlaysWhenItIsBack(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path file = NumberedVideos.write(folder.resolve("case.mp4"), 0, 10);
    Recording recording = Recording.open(List.of(file));
    Path away = Files.move(file, folder.resolve("away.mp4"));

    try (Playback playback = Playback.start(recording, LARGE, this)) {
      assertThat(events.take()).isEqualTo(file + " does not exist.");
      Files.move(away, file);
      playback.step(3);
      assertThat(events.take()).isEqualTo("frame 3 shows 3, 128 wide");
    }
  }
}
