package org.preceptor.app.video;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;

/**
 * Draws the frames that are likely to be asked for next, so that one that is slow to decode is
 * still on time. All drawing is done in order on one thread, so a picture can be handed out again
 * even while an abandoned guess is being drawn into it.
 */
final class LookAhead implements AutoCloseable {
  /** A key frame can take three frames' time to decode. */
  private static final int DEPTH = 5;

  private record Guess(int frame, Picture picture, CompletableFuture<Boolean> drawn) {}

  private final SerialWorker errands = SerialWorker.givingWay("look-ahead");
  private final Deque<Guess> guesses = new ArrayDeque<>();
  private final Deque<Picture> spare = new ArrayDeque<>();
  private final Recording recording;
  private final LookBehind reader;
  private Size size = new Size(1, 1);
  private int latest;

  LookAhead(Recording recording) {
    this.recording = recording;
    reader = new LookBehind(recording);
  }

  /**
   * Lends a frame's picture to {@code screen}.
   *
   * @param distant whether to read it as {@link LookBehind#jump} does
   */
  void show(int frame, Size bounds, boolean distant, Consumer<Picture> screen) {
    size = recording.sizeOf(frame).shrunkForScreen(bounds);
    Picture picture = take(frame, distant);
    latest = frame;
    screen.accept(picture);
    spare.add(picture);
  }

  /** Starts on the frames after the one shown last. */
  void expectPlaying() {
    int last = guesses.isEmpty() ? latest : guesses.getLast().frame();
    IntStream.rangeClosed(Math.max(last, latest) + 1, latest + DEPTH)
        .forEach(frame -> guess(frame, () -> true));
  }

  /** Starts on a neighbour of the frame shown last, unless that would be slow. */
  void expectStep(int step) {
    int frame = latest + step;
    if (guesses.isEmpty()) {
      guess(frame, () -> reader.isQuick(frame, step > 0));
    }
  }

  /** As {@link LookBehind#prepare}, for the frame shown last. */
  void expectGoingBack() {
    int frame = latest;
    var unused = send(() -> reader.prepare(frame));
  }

  /** Waits until the next frame that is expected has been drawn. */
  void awaitNext() {
    guesses.stream().findFirst().ifPresent(next -> SerialWorker.await(next.drawn()));
  }

  private Picture take(int frame, boolean distant) {
    while (!guesses.isEmpty()) {
      Guess guess = guesses.remove();
      if (guess.frame() == frame
          && guess.picture().size().equals(size)
          && SerialWorker.await(guess.drawn())) {
        return guess.picture();
      }
      guess.drawn().cancel(false);
      spare.add(guess.picture());
    }
    Picture picture = blank();
    Runnable read = distant ? () -> reader.jump(frame, picture) : () -> reader.read(frame, picture);
    SerialWorker.await(send(read));
    return picture;
  }

  private void guess(int frame, BooleanSupplier worthwhile) {
    if (frame >= 0
        && frame < recording.frameCount()
        && recording.partOf(frame) == recording.partOf(latest)) {
      Picture picture = blank();
      guesses.add(
          new Guess(
              frame,
              picture,
              errands.send(() -> worthwhile.getAsBoolean() && draw(frame, picture))));
    }
  }

  private boolean draw(int frame, Picture into) {
    try {
      reader.read(frame, into);
      return true;
    } catch (BadInputException toldIfItIsAskedFor) {
      return false;
    }
  }

  private Picture blank() {
    spare.removeIf(picture -> !picture.size().equals(size));
    return spare.isEmpty() ? new Picture(size, Picture.Layout.BGRA) : spare.remove();
  }

  private CompletableFuture<Boolean> send(Runnable work) {
    return errands.send(
        () -> {
          work.run();
          return true;
        });
  }

  @Override
  public void close() {
    guesses.forEach(guess -> guess.drawn().cancel(false));
    errands.close();
    reader.close();
  }
}
