package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.inference.api.Footage.Viewer;
import org.preceptor.inference.api.Sampling;

@Timeout(60)
class ReadingAheadTest {
  @TempDir Path folder;

  @Test
  void twoViewersShareOnePassInTheOrderOfTheFrames() {
    Recording recording =
        Recording.open(List.of(NumberedVideos.write(folder.resolve("a.mp4"), 0, 50)));
    Picture picture = new Picture(recording.size(), Picture.Layout.RGB);
    List<String> seen = new ArrayList<>();
    Function<Integer, Viewer> viewer =
        rate ->
            new Viewer(
                new Sampling(rate, picture.size().width(), picture.size().height()),
                pixels -> {
                  System.arraycopy(pixels, 0, picture.pixels(), 0, pixels.length);
                  seen.add(rate + ":" + NumberedVideos.numberIn(picture.toImage()));
                });

    new Sampler(recording).sample(List.of(viewer.apply(1), viewer.apply(2)));

    // At 25 frames a second: 0.5 and 1.5 s, among 0.25, 0.75, 1.25 and 1.75 s.
    assertThat(seen).containsExactly("2:6", "1:12", "2:18", "2:31", "1:37", "2:43");
  }

  @Test
  void workRunsAheadOnlySoFarAndItsFailureReachesTheTaker() throws InterruptedException {
    Semaphore begun = new Semaphore(0);
    try (SerialWorker errands = new SerialWorker("test");
        ReadAhead<Integer, Integer> results =
            new ReadAhead<>(
                List.of(3, 0, 1, 1, 1, 1),
                2,
                divisor ->
                    errands.send(
                        () -> {
                          begun.release();
                          return 6 / divisor;
                        }))) {
      begun.acquire(2);
      assertThat(results.next()).isEqualTo(2);
      assertThatThrownBy(results::next).isInstanceOf(ArithmeticException.class);
    }
    assertThat(begun.availablePermits()).isLessThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hevc.mp4", "h264-open-gop.avi"})
  void lookingBehindNeverChangesWhichFrameShows(String name) {
    Recording recording = NumberedVideos.recording(name);
    Picture picture = new Picture(recording.size(), Picture.Layout.BGRA);
    Random random = new Random(1);
    int frame = 100;
    try (LookBehind reader = new LookBehind(recording)) {
      for (int move = 0; move < 400; move++) {
        boolean far = move % 20 == 19;
        int by = far ? random.nextInt(120) : random.nextInt(4) == 0 ? 1 : -1;
        frame = Math.floorMod(frame + by, recording.frameCount());
        if (far) {
          reader.jump(frame, picture);
        } else {
          reader.read(frame, picture);
        }
        reader.prepare(frame);
        assertThat(NumberedVideos.numberIn(picture.toImage())).isEqualTo(frame);
      }
    }
  }

  @Test
  void theFirstFrameComesWithoutAWholeIndex() {
    Path file = NumberedVideos.write(folder.resolve("long.mp4"), 7, 700);
    assertThat(NumberedVideos.numberIn(VideoFile.firstFrame(file, new Size(640, 480)).toImage()))
        .isEqualTo(7);
  }
}
