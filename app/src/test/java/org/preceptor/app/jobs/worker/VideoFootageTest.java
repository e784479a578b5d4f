package org.preceptor.app.jobs.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.VideoFile;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.TimeRange;

class VideoFootageTest {
  @TempDir Path temp;

  @Test
  void boundariesMoveToTheNearestFrameAndSliversGo() {
    // Frames start every 40 ms, and the video ends at 1 s.
    VideoFootage footage = footage(NumberedVideos.write(temp.resolve("a.mp4"), 0, 25));

    assertThat(
            footage
                .snapped(
                    new PhaseFindings(
                        List.of(
                            segment("A", 0, 250_000),
                            segment("B", 250_000, 255_000),
                            segment("C", 255_000, 750_000),
                            segment("D", 750_000, 1_250_000)),
                        List.of()))
                .segments())
        .extracting(
            PredictedSegment::phase, PredictedSegment::startMicros, PredictedSegment::endMicros)
        .containsExactly(
            tuple("A", 0L, 240_000L),
            tuple("C", 240_000L, 760_000L),
            tuple("D", 760_000L, 1_000_000L));
  }

  @Test
  void cachedFeaturesCanBeFoundWithoutOpeningTheVideo() throws IOException {
    Path file = NumberedVideos.write(temp.resolve("a.mp4"), 0, 25);
    VideoFootage footage = footage(file);
    Files.delete(file);

    assertThat(footage.durationMicros()).isEqualTo(1_000_000);
    assertThat(footage.fingerprint())
        .isEqualTo(footage(NumberedVideos.write(temp.resolve("same.mp4"), 0, 25)).fingerprint())
        .isNotEqualTo(
            footage(NumberedVideos.write(temp.resolve("other.mp4"), 9, 25)).fingerprint());
  }

  @Test
  void anotherVideoUnderTheSameNameIsRefused() throws IOException {
    Path file = NumberedVideos.write(temp.resolve("VID001.mp4"), 0, 25);
    VideoFootage footage = footage(file);
    Files.delete(file);
    NumberedVideos.write(file, 100, 25);

    assertThatThrownBy(() -> footage.sample(new Sampling(1, 8, 8), picture -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("VID001.mp4 is no longer the video that was added as case1");
  }

  @Test
  void takeoversAreCutOutAndCachedApart() {
    Path file = NumberedVideos.write(temp.resolve("a.mp4"), 0, 100);
    VideoFootage whole = footage(file, TimeRange.ofSeconds(1, 2), TimeRange.ofSeconds(3.2, 4));
    Footage trainees = whole.traineesPart();
    Picture picture = new Picture(VideoFile.open(file).size(), Picture.Layout.RGB);
    List<Integer> frames = new ArrayList<>();

    trainees.sample(
        new Sampling(1, picture.size().width(), picture.size().height()),
        pixels -> {
          System.arraycopy(pixels, 0, picture.pixels(), 0, pixels.length);
          frames.add(NumberedVideos.numberIn(picture.toImage()));
        });

    // At 25 frames a second: 0.5 s, then 2.5 s, then the last frame before 3.2 s.
    assertThat(frames).containsExactly(12, 62, 79);
    assertThat(trainees.durationMicros()).isEqualTo(2_200_000);
    assertThat(trainees.fingerprint())
        .isNotEqualTo(whole.fingerprint())
        .isNotEqualTo(footage(file, TimeRange.ofSeconds(0, 1.8)).traineesPart().fingerprint());
    assertThat(footage(file).traineesPart().fingerprint()).isEqualTo(whole.fingerprint());
    assertThatThrownBy(footage(file, TimeRange.ofSeconds(0, 4))::traineesPart)
        .hasMessageContaining("The supervisor operated throughout");
  }

  private static VideoFootage footage(Path file, TimeRange... takeovers) {
    return new VideoFootage(
        new CaseVideo("case1", List.of(VideoFile.open(file).asPart()), List.of(takeovers)),
        VideoFile::open,
        new Cancellation());
  }

  private static PredictedSegment segment(String phase, long start, long end) {
    return new PredictedSegment(phase, start, end, 1, Map.of(), Map.of(), Map.of());
  }
}
