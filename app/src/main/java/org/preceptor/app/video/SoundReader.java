package org.preceptor.app.video;

import static org.preceptor.app.video.Speaker.SAMPLES_PER_SECOND;
import static org.preceptor.app.video.Speaker.SAMPLE_BYTES;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.timeline.Time;

/** A recording's sound by sample number on the case's clock, and silence wherever it has none. */
final class SoundReader implements AutoCloseable {
  private static final long MICROS_PER_SECOND = 1_000_000;

  private final Recording recording;
  private @Nullable SoundTrack track;
  private int openPart;

  /** Opens no file until the first read. */
  SoundReader(Recording recording) {
    this.recording = recording;
  }

  static long sampleAt(long micros) {
    return Math.floorDiv(micros * SAMPLES_PER_SECOND, MICROS_PER_SECOND);
  }

  static long microsAt(long sample) {
    return sample * MICROS_PER_SECOND / SAMPLES_PER_SECOND;
  }

  /** Fills {@code into}, starting with this sample. Reading on from the last call is cheap. */
  void read(long first, byte[] into) {
    Arrays.fill(into, (byte) 0);
    Time middle = new Time(microsAt(first + into.length / SAMPLE_BYTES / 2));
    int part = recording.partOf(recording.frameAt(middle));
    VideoFile file = recording.parts().get(part);
    if (!file.hasSound()) {
      return;
    }
    if (track == null || openPart != part) {
      close();
      track = new SoundTrack(file);
      openPart = part;
    }
    track.read(first - sampleAt(recording.startOf(recording.firstFrameOf(part)).micros()), into);
  }

  @Override
  public void close() {
    if (track != null) {
      track.close();
      track = null;
    }
  }
}
