package org.preceptor.app.video;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * One or more files played end to end, with one clock and one count of frames, both from 0. It is
 * immutable and holds nothing open, so threads may share it.
 */
public final class Recording {
  private final List<VideoFile> parts;
  private final int[] firstFrames;
  private final long[] starts;
  private final Redaction redaction;

  /** Joins parts in the order given. */
  public Recording(List<VideoFile> parts) {
    this(parts, Redaction.NONE);
  }

  private Recording(List<VideoFile> parts, Redaction redaction) {
    this.redaction = redaction;
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("A recording needs at least one part");
    }
    this.parts = List.copyOf(parts);
    firstFrames = new int[parts.size() + 1];
    starts = new long[parts.size() + 1];
    for (int part = 0; part < parts.size(); part++) {
      firstFrames[part + 1] = Math.addExact(firstFrames[part], parts.get(part).frameCount());
      starts[part + 1] = starts[part] + parts.get(part).duration().micros();
    }
  }

  /** Opens each file as {@link VideoFile#open} does. */
  public static Recording open(List<Path> files) {
    return new Recording(files.stream().map(VideoFile::open).toList());
  }

  /**
   * The same frames on the same clock, but whatever reads them gets them masked, and gets black for
   * those that are {@linkplain #isHidden hidden}.
   */
  public Recording under(Redaction other) {
    return new Recording(parts, other);
  }

  public Redaction redaction() {
    return redaction;
  }

  /** Whether any of the time for which a frame shows is cut or blanked. */
  public boolean isHidden(int frame) {
    return redaction.hides(rangeOf(frame));
  }

  /** The frames that show during a range, without those that a cut touches. */
  public IntStream framesIn(TimeRange range) {
    return range.start().isBefore(duration())
        ? IntStream.rangeClosed(frameAt(range.start()), frameAt(range.end().minus(new Time(1))))
            .filter(frame -> !redaction.cutsInto(rangeOf(frame)))
        : IntStream.empty();
  }

  /** The mean number of frames in a second, rounded, and at least 1. */
  public int usualRate() {
    return (int) Math.max(1, Math.round(frameCount() / duration().seconds()));
  }

  public List<VideoFile> parts() {
    return parts;
  }

  /** The size of the first part as shown. */
  public Size size() {
    return parts.get(0).size();
  }

  /** Whether any part has sound. */
  public boolean hasSound() {
    return parts.stream().anyMatch(VideoFile::hasSound);
  }

  public int frameCount() {
    return firstFrames[parts.size()];
  }

  public Time duration() {
    return new Time(starts[parts.size()]);
  }

  /** When a frame starts to show. */
  public Time startOf(int frame) {
    int part = partOf(frame);
    return new Time(starts[part] + parts.get(part).index().startOf(frame - firstFrames[part]));
  }

  /** When a frame stops showing, which is when the next one starts. */
  public Time endOf(int frame) {
    return frame == frameCount() - 1 ? duration() : startOf(frame + 1);
  }

  /**
   * The time for which a frame shows. One that shares its start with the next gets a microsecond.
   */
  public TimeRange rangeOf(int frame) {
    Time start = startOf(frame);
    return new TimeRange(start, endOf(frame).max(start.plus(new Time(1))));
  }

  /** The size as shown of the part that holds a frame. */
  public Size sizeOf(int frame) {
    return parts.get(partOf(frame)).size();
  }

  /** The frame showing at a time, or the last frame for any time past the end. */
  public int frameAt(Time time) {
    int part = floor(Arrays.binarySearch(starts, 0, parts.size(), time.micros()));
    return firstFrames[part] + parts.get(part).index().frameAt(time.micros() - starts[part]);
  }

  int partOf(int frame) {
    return floor(Arrays.binarySearch(firstFrames, Objects.checkIndex(frame, frameCount())));
  }

  /** Whether decoding either of two frames starts at the same key frame. */
  boolean shareKeyFrame(int one, int other) {
    int part = partOf(one);
    PacketIndex index = parts.get(part).index();
    int first = firstFrameOf(part);
    return part == partOf(other) && index.entryFor(one - first) == index.entryFor(other - first);
  }

  int firstFrameOf(int part) {
    return firstFrames[part];
  }

  private static int floor(int searchResult) {
    return searchResult >= 0 ? searchResult : -searchResult - 2;
  }
}
