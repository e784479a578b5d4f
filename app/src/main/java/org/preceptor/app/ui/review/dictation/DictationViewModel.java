package org.preceptor.app.ui.review.dictation;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.video.Microphone;
import org.preceptor.app.workflow.review.dictation.LiveTranscriber;
import org.preceptor.app.workflow.review.dictation.VoiceRecording;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.timeline.Time;

/** Records while a key is held, and has the words written down while the rater carries on. */
final class DictationViewModel {
  private static final String NOTHING_HEARD = "No speech was heard, so nothing was written.";

  private static final String UNPLUGGED =
      "The microphone stopped working, so dictation ended early.";
  private static final String MUTE =
      "The microphone gave no sound. Check that it is not muted, and that Preceptor is allowed to"
          + " use it.";

  /** What a new attempt makes out of date. */
  private static final List<String> SETBACKS =
      List.of(Microphone.ABSENT, Microphone.UNAVAILABLE, UNPLUGGED, MUTE, NOTHING_HEARD);

  private record Take(VoiceRecording recording, DictationTarget target) {}

  private final ObjectProperty<Optional<DictationTarget>> listening =
      new SimpleObjectProperty<>(Optional.empty());
  private final DoubleProperty loudness = new SimpleDoubleProperty();

  /** The takes whose words have yet to arrive, with any that is being recorded. */
  private final IntegerProperty unfinished = new SimpleIntegerProperty();

  private final Desk desk;
  private final Notices notices;
  private final Background slow;
  private final ObservableValue<Time> position;
  private final Supplier<Microphone> microphones;
  private final LiveTranscriber transcriber;
  private final DictatedWords words;
  private Optional<Take> current = Optional.empty();
  private Optional<Runnable> closing = Optional.empty();
  private boolean held;

  DictationViewModel(
      Desk desk,
      DictatedWords words,
      ObservableValue<Time> position,
      Supplier<Microphone> microphones,
      LiveTranscriber transcriber) {
    this.desk = desk;
    this.notices = desk.services().notices();
    this.slow = desk.services().slow();
    this.words = words;
    this.position = position;
    this.microphones = microphones;
    this.transcriber = transcriber;
    desk.beforeClosing(this::finishThen);
    desk.onClose(
        () -> {
          release();
          transcriber.close();
        });
  }

  /** What is being dictated. It is present only while the microphone is open. */
  ObservableValue<Optional<DictationTarget>> listening() {
    return listening;
  }

  /** From 0 to 1. */
  ObservableValue<Number> loudness() {
    return loudness;
  }

  /** Whether any words are still to come. */
  ObservableValue<Boolean> busy() {
    return unfinished.greaterThan(0);
  }

  /** The key has gone down, or is repeating. */
  void press(Optional<DictationTarget.Caret> narrative) {
    if (!held) {
      held = true;
      begin(narrative);
    }
  }

  private void begin(Optional<DictationTarget.Caret> narrative) {
    desk.openCase()
        .sitting()
        .getValue()
        .filter(sitting -> !resumes(sitting) && desk.openCase().admitsEdit())
        .ifPresent(sitting -> start(new DictationTarget(sitting, position.getValue(), narrative)));
  }

  /** The key has come up, or can no longer be watched. */
  void release() {
    held = false;
    current.ifPresent(take -> take.recording().release());
  }

  /** For a button, which is pressed once to start and once to stop. */
  void toggle(Optional<DictationTarget.Caret> narrative) {
    if (current.isPresent()) {
      release();
    } else {
      begin(narrative);
    }
  }

  private boolean resumes(ReviewSession sitting) {
    return current
        .filter(take -> take.target().isIn(sitting) && take.recording().resume())
        .isPresent();
  }

  private void start(DictationTarget target) {
    current.ifPresent(earlier -> earlier.recording().release());
    Take take = new Take(new VoiceRecording(), target);
    current = Optional.of(take);
    unfinished.set(unfinished.get() + 1);
    SETBACKS.forEach(notices::withdraw);
    slow.call(
        () -> record(take),
        ending -> {
          stopped(take);
          ending.ifPresentOrElse(reason -> recorded(take, reason), this::finished);
        },
        () -> {
          stopped(take);
          failed();
        });
  }

  /**
   * Off the window's thread. The microphone comes first, since without one a download is of no use.
   */
  private Optional<VoiceRecording.Ending> record(Take take) {
    try (Microphone microphone = microphones.get()) {
      Optional<Pretrained> missing = transcriber.prepare();
      if (missing.isPresent()) {
        slow.post(() -> new SpeechDownload(desk, missing.get()).offer());
        return Optional.empty();
      }
      slow.post(() -> listening.set(Optional.of(take.target())));
      return Optional.of(
          take.recording().record(microphone, level -> slow.post(() -> loudness.set(level))));
    }
  }

  private void stopped(Take take) {
    if (current.equals(Optional.of(take))) {
      current = Optional.empty();
      listening.set(Optional.empty());
    }
  }

  private void recorded(Take take, VoiceRecording.Ending ending) {
    if (ending == VoiceRecording.Ending.TOO_LONG) {
      notices.problems(
          List.of(
              "Dictation stops after %d minutes. Start it again to go on."
                  .formatted(VoiceRecording.LONGEST.toMinutes())));
    } else if (ending == VoiceRecording.Ending.UNPLUGGED) {
      notices.problems(List.of(UNPLUGGED));
    }
    if (take.recording().isMute()) {
      notices.problems(List.of(MUTE));
      finished();
    } else {
      transcribe(take);
    }
  }

  private void transcribe(Take take) {
    CompletableFuture<?> unused =
        transcriber
            .transcribe(take.recording(), take.target().sitting().subject().procedure())
            .whenCompleteAsync(
                (text, failure) -> {
                  if (failure == null) {
                    deliver(take.target(), text);
                  } else {
                    offerAgain(take, failure);
                  }
                },
                slow::post);
  }

  private void deliver(DictationTarget target, String text) {
    if (text.isEmpty()) {
      notices.goodNews(NOTHING_HEARD);
      finished();
    } else {
      words.put(target, text, this::finished, this::failed);
    }
  }

  /** The notice holds the only copy of the sound. */
  private void offerAgain(Take take, Throwable failure) {
    notices.problem(
        "What you said for %s could not be written down. %s"
            .formatted(take.target().inWords(), failure.getMessage()),
        new Offer(
            "Try again",
            () -> {
              unfinished.set(unfinished.get() + 1);
              transcribe(take);
            }));
    failed();
  }

  private void finishThen(Runnable close) {
    release();
    closing = Optional.of(close);
    closeIfDue();
  }

  /** The project stays open, so that the rater sees what went wrong. */
  private void failed() {
    closing = Optional.empty();
    finished();
  }

  private void finished() {
    unfinished.set(unfinished.get() - 1);
    closeIfDue();
  }

  private void closeIfDue() {
    Optional<Runnable> close = closing;
    if (unfinished.get() == 0) {
      closing = Optional.empty();
      close.ifPresent(Runnable::run);
    }
  }
}
