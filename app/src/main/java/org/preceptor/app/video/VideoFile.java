package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;

/** One video file, indexed and shown to be playable. It is immutable and holds nothing open. */
public final class VideoFile {
  /** Enough to reach a key frame in a file that starts between two. */
  private static final int OPENING_PACKETS = 600;

  /** The longest that one file may last. */
  public static final Time LONGEST = Time.ofSeconds(48 * 3600);

  private final Path path;
  private final String codec;
  private final Geometry geometry;
  private final PacketScan.Result scan;
  private final String fingerprint;
  private final boolean hasSound;

  private VideoFile(Path path, String fingerprint, Function<PacketScan, PacketScan.Result> index) {
    this.path = path;
    this.fingerprint = fingerprint;
    try (Demuxer demuxer = Demuxer.open(path)) {
      codec = avcodec_get_name(demuxer.video().codecpar().codec_id()).getString();
      geometry = Geometry.of(path, demuxer);
      hasSound = demuxer.sound().isPresent();
      scan = index.apply(new PacketScan(path, demuxer));
    }
  }

  /**
   * Reads through a file once, which takes about as long as copying it, and decodes its first
   * frame.
   *
   * @throws org.preceptor.store.domain.BadInputException if it is not a video that can be played
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public static VideoFile open(Path path) {
    return readThrough(path, fingerprintOf(path), fraction -> {});
  }

  /**
   * The first frame in BGRA, shrunk to fit. It takes no longer for a long file than a short one.
   */
  public static Picture firstFrame(Path path, Size bounds) {
    VideoFile start =
        new VideoFile(path, "", scan -> fromFirstPicture(path, scan.run(OPENING_PACKETS)));
    Picture picture = new Picture(start.size().shrunkForScreen(bounds), Picture.Layout.BGRA);
    try (FrameReader reader = new FrameReader(new Recording(List.of(start)))) {
      reader.read(0, picture);
    }
    return picture;
  }

  static String fingerprintOf(Path path) {
    Demuxer.requireReadableFile(path);
    return Fingerprints.of(path);
  }

  /** A file that {@link #readThrough} has accepted before. */
  static VideoFile known(Path path, String fingerprint, PacketScan.Result earlier) {
    return new VideoFile(path, fingerprint, scan -> earlier);
  }

  static VideoFile readThrough(Path path, String fingerprint, DoubleConsumer progress) {
    return new VideoFile(path, fingerprint, scan -> fromFirstPicture(path, scan.run(progress)));
  }

  /**
   * A stream that refreshes its picture strip by strip has no true key frames. Joined late, it
   * shows nothing until one sweep is complete.
   */
  private static PacketScan.Result fromFirstPicture(Path path, PacketScan.Result scan) {
    try (FrameDecoder decoder = new FrameDecoder(path, scan.index(), FrameDecoder.LEAST_MEMORY)) {
      return new PacketScan.Result(scan.index().from(decoder.firstWhole()), scan.truncated());
    }
  }

  public Path path() {
    return path;
  }

  /** FFmpeg's name for the compression, such as {@code h264}. */
  public String codec() {
    return codec;
  }

  /** The size as shown: upright, and in square pixels. */
  public Size size() {
    return geometry.size();
  }

  /** The exact number of frames. */
  public int frameCount() {
    return index().frameCount();
  }

  /** From the start of the first frame to the end of the last. */
  public Time duration() {
    return new Time(index().duration());
  }

  /** Whether the file stops short. Its frames and duration are those of the part that remains. */
  public boolean truncated() {
    return scan.truncated();
  }

  /** What to tell the user about a file that plays, but not in full. */
  public Optional<String> warning() {
    return truncated()
        ? Optional.of(path + " is cut short, and plays only as far as " + duration().clock() + ".")
        : Optional.empty();
  }

  /** 64 hexadecimal digits that depend on the content alone. */
  public String fingerprint() {
    return fingerprint;
  }

  /** What a project keeps about this file. */
  public VideoPart asPart() {
    return new VideoPart(
        path.toAbsolutePath(),
        fingerprint,
        duration(),
        frameCount(),
        size().width(),
        size().height());
  }

  boolean hasSound() {
    return hasSound;
  }

  PacketIndex index() {
    return scan.index();
  }

  Geometry geometry() {
    return geometry;
  }
}
