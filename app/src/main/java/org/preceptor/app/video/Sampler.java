package org.preceptor.app.video;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;

/**
 * A recording as a model sees it. Frames that no sample shows are not decoded unless another frame
 * leans on them, and neither is the rest of a GOP after its last sample.
 */
public final class Sampler implements Footage {
  /** As many as the longest batch of any encoder. */
  private static final int PICTURES_AHEAD = 32;

  private record Shot(int frame, Viewer viewer) {
    Size size() {
      return new Size(viewer.sampling().width(), viewer.sampling().height());
    }
  }

  private final Recording recording;

  public Sampler(Recording recording) {
    this.recording = recording;
  }

  @Override
  public String fingerprint() {
    return Fingerprints.join(recording.parts().stream().map(VideoFile::fingerprint).toList());
  }

  @Override
  public long durationMicros() {
    return recording.duration().micros();
  }

  @Override
  public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
    window(Excerpt.without(List.of(), recording.duration()), sampling, first, count, pictures);
  }

  @Override
  public void sample(List<Viewer> viewers) {
    Excerpt whole = Excerpt.without(List.of(), recording.duration());
    deliver(
        viewers.stream()
            .flatMap(each -> shots(whole, each, 0, each.sampling().count(durationMicros())))
            .sorted(Comparator.comparingInt(Shot::frame))
            .toList());
  }

  /** Samples an excerpt as if it were the whole recording. */
  public void window(
      Excerpt excerpt, Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
    deliver(shots(excerpt, new Viewer(sampling, pictures), first, count).toList());
  }

  private Stream<Shot> shots(Excerpt excerpt, Viewer viewer, int first, int count) {
    Sampling sampling = viewer.sampling();
    int last = sampling.count(excerpt.length().micros()) - 1;
    return IntStream.range(first, first + count)
        .map(sample -> Math.min(sample, last))
        .mapToObj(sample -> excerpt.onCaseClock(new Time(sampling.centreMicros(sample))))
        .map(time -> new Shot(recording.frameAt(time), viewer));
  }

  /** Decodes on other threads, so that the next pictures are ready when a viewer is. */
  private void deliver(List<Shot> shots) {
    BitSet wanted = new BitSet();
    shots.forEach(shot -> wanted.set(shot.frame()));
    try (ReaderPair readers = new ReaderPair(recording, wanted::get);
        ReadAhead<Shot, Picture> pictures =
            new ReadAhead<>(
                shots, PICTURES_AHEAD, shot -> readers.read(shot.frame(), shot.size()))) {
      shots.forEach(shot -> shot.viewer().pictures().accept(pictures.next().pixels()));
    }
  }
}
