package org.preceptor.app.video;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;

/**
 * Two readers that take GOPs in turn, each on a thread of its own. One alone leaves processors idle
 * whenever it starts or finishes a GOP.
 */
final class ReaderPair implements AutoCloseable {
  private record Lane(SerialWorker errands, FrameReader reader) {
    Lane(Recording recording) {
      this(
          new SerialWorker("read-ahead"),
          new FrameReader(recording, FrameDecoder.LEAST_MEMORY, Nvdec.inUse()));
    }

    void close() {
      errands.close();
      reader.close();
    }
  }

  private final Recording recording;
  private final IntPredicate wanted;
  private final List<Lane> lanes;
  private int turn;
  private int previous;

  /** {@code wanted} tells all the frames that will be asked for, which must come in order. */
  ReaderPair(Recording recording, IntPredicate wanted) {
    this.recording = recording;
    this.wanted = wanted;
    this.lanes = List.of(new Lane(recording), new Lane(recording));
  }

  /** Returns at once. */
  CompletableFuture<Picture> read(int frame, Size size) {
    if (!recording.shareKeyFrame(previous, frame)) {
      turn = (turn + 1) % lanes.size();
    }
    previous = frame;
    Lane lane = lanes.get(turn);
    return lane.errands()
        .send(
            () -> {
              Picture picture = new Picture(size, Picture.Layout.RGB);
              lane.reader()
                  .read(
                      frame,
                      other -> wanted.test(other) && recording.shareKeyFrame(frame, other),
                      picture);
              return picture;
            });
  }

  /** Waits for the reads that have not been cancelled. */
  @Override
  public void close() {
    lanes.forEach(Lane::close);
  }
}
