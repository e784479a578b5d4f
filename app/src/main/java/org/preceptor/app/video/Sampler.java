package org.preceptor.app.video;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.Excerpt;
import org.preceptor.store.domain.Time;

/**
 * A recording as a model sees it. Frames that no sample shows are not decoded unless another frame
 * leans on them, and neither is the rest of a GOP after its last sample.
 */
public final class Sampler implements Footage {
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

  /** Samples an excerpt as if it were the whole recording. */
  public void window(
      Excerpt excerpt, Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
    int last = sampling.count(excerpt.length().micros()) - 1;
    int[] frames =
        IntStream.range(first, first + count)
            .map(sample -> Math.min(sample, last))
            .mapToObj(sample -> excerpt.onCaseClock(new Time(sampling.centreMicros(sample))))
            .mapToInt(recording::frameAt)
            .toArray();
    BitSet wanted = new BitSet();
    IntStream.of(frames).forEach(wanted::set);
    Picture picture =
        new Picture(new Size(sampling.width(), sampling.height()), Picture.Layout.RGB);
    try (FrameReader reader = new FrameReader(recording, Decoder.LEAST_MEMORY)) {
      for (int frame : frames) {
        reader.read(frame, wanted::get, picture);
        pictures.accept(picture.pixels());
      }
    }
  }
}
