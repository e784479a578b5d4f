package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.Mask;

/**
 * Fetches exactly the frame asked for, in any order. A step in either direction is cheap, and a
 * jump costs at most one GOP. One thread at a time may use a reader.
 */
public final class FrameReader implements AutoCloseable {
  /** What the frames kept for stepping back may take, counting two bytes a pixel. */
  private static final long MEMORY_BYTES = 128L << 20;

  private static final int MOST_REMEMBERED = 64;

  private final Recording recording;
  private final int memory;
  private final Scaler scaler = new Scaler();
  private final AVFrame downloaded = av_frame_alloc();
  private Optional<Accelerator> hardware;
  private @Nullable FrameDecoder decoder;
  private int openPart;
  private int previous;

  /** Opens no file until the first read. */
  public FrameReader(Recording recording) {
    this(recording, framesWithinBudget(recording));
  }

  FrameReader(Recording recording, int memory) {
    this(recording, memory, Optional.empty());
  }

  FrameReader(Recording recording, int memory, Optional<Accelerator> hardware) {
    this.hardware = hardware;
    this.recording = recording;
    this.memory = memory;
  }

  private static int framesWithinBudget(Recording recording) {
    long largest =
        recording.parts().stream()
            .mapToLong(part -> 2L * part.size().width() * part.size().height())
            .max()
            .orElseThrow();
    return (int)
        Math.max(FrameDecoder.LEAST_MEMORY, Math.min(MOST_REMEMBERED, MEMORY_BYTES / largest));
  }

  /**
   * Draws a frame, stretched to fill the picture. For a time, ask {@link Recording#frameAt} first.
   *
   * @throws org.preceptor.store.domain.BadInputException if the file has gone or is too damaged
   */
  public void read(int frame, Picture into) {
    // A short step back is usually followed by more, so keep the frames passed on the way.
    int firstWanted = frame < previous && previous - frame < memory ? frame - memory + 1 : frame;
    read(frame, other -> other >= firstWanted, into);
  }

  /** Reads a frame, given which others will be asked for. */
  void read(int frame, IntPredicate wanted, Picture into) {
    if (recording.isHidden(frame)) {
      into.paintOut();
      return;
    }
    AVFrame decoded = decodedByHardware(frame, wanted) ? downloaded : decode(frame, wanted);
    Geometry geometry = recording.parts().get(recording.partOf(frame)).geometry();
    scaler.scale(decoded, geometry, into);
    recording.redaction().masks().stream()
        .filter(mask -> mask.showsIn(recording.rangeOf(frame)))
        .forEach(mask -> paintOut(mask, decoded, geometry, into));
    previous = frame;
  }

  private void paintOut(Mask mask, AVFrame decoded, Geometry geometry, Picture into) {
    List<Size> sizes = recording.parts().stream().map(VideoFile::size).toList();
    into.paintOut(MaskFit.widened(mask, sizes, geometry.size()));
    Size area = geometry.areaOf(decoded, into.size());
    if (!area.equals(into.size())) {
      Mask own = MaskFit.widened(mask, sizes, geometry.sizeOf(decoded));
      into.paintOut(MaskFit.inset(own, area, into.size()));
    }
  }

  /** Whether a frame can be read without decoding. */
  boolean remembers(int frame) {
    int part = recording.partOf(frame);
    return decoder != null
        && openPart == part
        && decoder.remembers(frame - recording.firstFrameOf(part));
  }

  /**
   * Decodes a frame and as many of its GOP's earlier ones as fit, and says whether it came out
   * whole.
   *
   * @param least how many frames to keep even if that means starting in an earlier GOP
   */
  boolean rememberUpTo(int frame, int least) {
    int first =
        Math.max(
            recording.firstFrameOf(recording.partOf(frame)), frame - Math.min(least, memory) + 1);
    for (int next = first; next <= frame; next++) {
      decode(next, other -> other > frame - memory);
    }
    return remembers(frame);
  }

  /** At the first fault of any kind, software takes over for good, and judges the file. */
  private boolean decodedByHardware(int frame, IntPredicate wanted) {
    if (hardware.isEmpty()) {
      return false;
    }
    try {
      AVFrame picture = decode(frame, wanted);
      if (remembers(frame)
          && Objects.requireNonNull(decoder).isFaultless()
          && hardware.get().download(picture, downloaded)) {
        return true;
      }
    } catch (BadInputException ignored) {
      // Software meets it again if it is the file's fault.
    }
    hardware = Optional.empty();
    closeDecoder();
    return false;
  }

  private AVFrame decode(int frame, IntPredicate wanted) {
    int part = recording.partOf(frame);
    int first = recording.firstFrameOf(part);
    if (decoder == null || openPart != part) {
      closeDecoder();
      VideoFile file = recording.parts().get(part);
      decoder = new FrameDecoder(file.path(), file.index(), memory, hardware);
      openPart = part;
    }
    return decoder.decode(frame - first, other -> wanted.test(first + other));
  }

  private void closeDecoder() {
    if (decoder != null) {
      decoder.close();
      decoder = null;
    }
  }

  @Override
  public void close() {
    closeDecoder();
    scaler.close();
    av_frame_free(downloaded);
  }
}
