package org.preceptor.app.ui.review.dictation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.video.Microphone;
import org.preceptor.app.workflow.review.dictation.LiveTranscriber;
import org.preceptor.app.workflow.review.dictation.VoiceRecording;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;

class DictationViewModelTest extends OnABench {
  private static final Optional<DictationTarget.Caret> COMMENT = Optional.empty();

  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ofSeconds(1));
  private final Queue<CompletableFuture<String>> asked = new ArrayDeque<>();

  /** What the rater does while the microphone is open, a step for each tenth of a second. */
  private final Queue<Runnable> meanwhile = new ArrayDeque<>();

  private final List<String> copied = new ArrayList<>();
  private Optional<Pretrained> missing = Optional.empty();
  private Supplier<Microphone> microphones = FakeMicrophone::new;
  private short[] moment = new short[1600];
  private int opened;
  private int closed;
  private int samplesSent;
  private int caretAt;
  private Case subject;
  private OwnAssessment own;
  private DictationViewModel model;

  private final class FakeMicrophone implements Microphone {
    FakeMicrophone() {
      opened++;
    }

    @Override
    public short[] read() {
      bench.settle();
      Objects.requireNonNullElse(meanwhile.poll(), (Runnable) () -> {}).run();
      return moment;
    }

    @Override
    public void close() {
      closed++;
    }
  }

  private final class FakeTranscriber implements LiveTranscriber {
    @Override
    public Optional<Pretrained> prepare() {
      return missing;
    }

    @Override
    public CompletableFuture<String> transcribe(VoiceRecording recording, Procedure about) {
      samplesSent = recording.samples().length;
      CompletableFuture<String> words = new CompletableFuture<>();
      asked.add(words);
      return words;
    }

    @Override
    public void close() {}
  }

  private final class FakeCaret implements DictationTarget.Caret {
    @Override
    public OptionalInt position() {
      return OptionalInt.of(caretAt);
    }

    @Override
    public void moveTo(int place) {
      caretAt = place;
    }
  }

  @BeforeEach
  void open() {
    moment[0] = 1000;
    own = new OwnAssessment(bench.desk, Runnable::run);
    model =
        new DictationViewModel(
            bench.desk,
            new DictatedWords(bench.desk, own, copied::add),
            position,
            () -> microphones.get(),
            new FakeTranscriber());
    subject = bench.open(bench.add("one"));
  }

  @Test
  void wordsBecomeACommentAtTheMomentThatTheKeyWentDownAndCanBeUndone() {
    speak(
        COMMENT,
        () -> position.set(Time.ofSeconds(3)),
        () ->
            assertThat(model.listening().getValue().map(DictationTarget::inWords))
                .contains("a comment at 0:01"));
    assertThat(model.listening().getValue()).isEmpty();
    assertThat(model.busy().getValue()).isTrue();
    hear("Good traction.");

    assertThat(comments(subject))
        .containsExactly(Comment.at(Time.ofSeconds(1), Comment.Kind.NOTE, "Good traction."));
    assertThat(model.busy().getValue()).isFalse();
    assertThat(closed).isOne();
    own.history().undo();
    assertThat(comments(subject)).isEmpty();
  }

  @Test
  void wordsForTheNarrativeGoInAtTheCaretInOrderAndCanBeUndone() {
    own.narrative().set("One.Four.");
    caretAt = 4;
    speak(Optional.of(new FakeCaret()));
    speak(Optional.of(new FakeCaret()));
    hear("Two.");
    hear("Three.");

    assertThat(narrative(subject)).isEqualTo("One. Two. Three. Four.");
    own.history().undo();
    assertThat(narrative(subject)).isEqualTo("One. Two. Four.");
  }

  @Test
  void aKeyThatRepeatsInEitherWayMakesOneWholeRecording() {
    speak(
        COMMENT, () -> model.press(COMMENT), model::release, () -> model.press(COMMENT), () -> {});

    assertThat(opened).isOne();
    assertThat(asked).hasSize(1);
    // Four tenths of a second, and three after the key came up.
    assertThat(samplesSent).isEqualTo(7 * 1600);
  }

  @Test
  void changingCaseMidSentenceLeavesTheWordsWithTheFirst() {
    Case other = bench.add("two");
    own.narrative().set("Steady.");
    speak(Optional.of(new FakeCaret()));
    speak(COMMENT, () -> bench.open(other));
    hear("Safe.");
    hear("Bleeding.");

    assertThat(narrative(subject)).isEqualTo("Steady. Safe.");
    assertThat(comments(subject)).extracting(Comment::text).containsExactly("Bleeding.");
    assertThat(bench.stored(other).reviews()).isEmpty();
    assertThat(own.narrative().get()).isEmpty();
    assertThat(bench.notices()).contains("What you said went to one, as a comment at 0:01.");
  }

  @Test
  void wordsThatArriveWhileTheirCaseIsBeingOpenedAgainAreInItsForm() {
    speak(COMMENT);
    bench.open(bench.add("two"));
    asked.remove().complete("Late.");
    bench.desk.openCase().open(subject.id());
    bench.settle();
    speak(COMMENT);
    hear("Later.");

    assertThat(comments(subject))
        .extracting(Comment::text)
        .containsExactlyInAnyOrder("Late.", "Later.");
  }

  @Test
  void theWordsStayWithTheRaterWhoSpoke() {
    speak(COMMENT);
    Author.Person next = new Author.Person("rater-b");
    bench.desk.rater().set(next);
    bench.settle();
    hear("Mine.");

    assertThat(comments(subject)).hasSize(1);
    assertThat(bench.stored(subject).marksBy(next).isEmpty()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSignedCaseTakesNoWordsButTheyCanBeCopied(boolean left) {
    speak(COMMENT);
    subject
        .rubric()
        .itemNames()
        .forEach(item -> own.edit(work -> work.withScore(item, Score.of(3))));
    own.edit(work -> work.withOverall(Score.of(3)));
    own.sign();
    bench.settle();
    model.press(COMMENT);
    if (left) {
      bench.open(bench.add("two"));
    }
    hear("Too late.");
    takeOffer();

    assertThat(opened).isOne();
    assertThat(comments(subject)).isEmpty();
    assertThat(bench.stored(subject).assessments().get(0).isSigned()).isTrue();
    assertThat(copied).containsExactly("Too late.");
  }

  @Test
  void silenceWritesNothing() {
    speak(COMMENT);
    hear("");

    assertThat(bench.notices()).containsExactly("No speech was heard, so nothing was written.");
    assertThat(bench.stored(subject).reviews()).isEmpty();
  }

  @Test
  void aMutedMicrophoneIsSaidToBe() {
    moment[0] = 0;
    speak(COMMENT);

    assertThat(asked).isEmpty();
    assertThat(bench.notices()).singleElement().asString().contains("not muted");
  }

  @Test
  void whatWasSaidBeforeTheMicrophoneWentIsKept() {
    speak(COMMENT, () -> {}, () -> moment = new short[0]);

    assertThat(samplesSent).isEqualTo(1600);
    assertThat(bench.notices()).singleElement().asString().contains("stopped working");
  }

  @Test
  void aKeyThatNeverComesUpStopsAfterFiveMinutes() {
    model.press(COMMENT);

    assertThat(bench.notices()).singleElement().asString().contains("after 5 minutes");
    assertThat(samplesSent).isEqualTo(300 * 16_000);
  }

  @Test
  void withNoMicrophoneItSaysSoAndDoesNotTryAtEachRepeat() {
    microphones =
        () -> {
          opened++;
          throw new BadInputException(Microphone.ABSENT);
        };
    model.press(COMMENT);
    bench.settle();
    model.press(COMMENT);

    assertThat(bench.notices()).containsExactly(Microphone.ABSENT);
    assertThat(opened).isOne();
    assertThat(model.busy().getValue()).isFalse();

    model.release();
    microphones = FakeMicrophone::new;
    speak(COMMENT);
    assertThat(bench.notices()).isEmpty();
  }

  @Test
  void theDownloadIsAskedForWithItsSizeAndLicence() {
    missing = Optional.of(Pretrained.WHISPER_BASE);
    model.press(COMMENT);

    assertThat(bench.notices())
        .singleElement()
        .asString()
        .contains("openai/whisper-base (290 MB, Apache-2.0");
    assertThat(asked).isEmpty();
    assertThat(closed).isOne();
  }

  @Test
  void aFailureKeepsTheProjectOpenAndTheSoundForAnotherTry() {
    AtomicBoolean left = new AtomicBoolean();
    speak(COMMENT);
    bench.desk.askToClose(() -> left.set(true));
    asked.remove().completeExceptionally(new IllegalStateException("It crashed."));
    bench.settle();
    takeOffer();
    hear("Kept.");

    assertThat(left).isFalse();
    assertThat(comments(subject)).extracting(Comment::text).containsExactly("Kept.");
  }

  @Test
  void closingStopsTheRecordingAndWaitsForItsWords() {
    AtomicBoolean left = new AtomicBoolean();
    meanwhile.add(() -> bench.desk.askToClose(() -> left.set(true)));
    model.toggle(COMMENT);
    bench.settle();
    assertThat(left).isFalse();
    hear("Last.");

    assertThat(left).isTrue();
    assertThat(samplesSent).isEqualTo(3 * 1600);
    assertThat(comments(subject)).hasSize(1);
  }

  private void speak(Optional<DictationTarget.Caret> where, Runnable... steps) {
    meanwhile.addAll(List.of(steps));
    meanwhile.add(model::release);
    model.press(where);
    bench.settle();
  }

  private void hear(String words) {
    asked.remove().complete(words);
    bench.settle();
  }

  private void takeOffer() {
    bench.services.notices().shown().stream()
        .flatMap(each -> each.next().stream())
        .findFirst()
        .orElseThrow()
        .action()
        .run();
  }

  private List<Comment> comments(Case of) {
    return bench.stored(of).marksBy(Bench.RATER).comments();
  }

  private String narrative(Case of) {
    return bench.stored(of).assessmentBy(Bench.RATER).orElseThrow().narrative();
  }
}
