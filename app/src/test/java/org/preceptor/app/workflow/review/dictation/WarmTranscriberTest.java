package org.preceptor.app.workflow.review.dictation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.jobs.SpokenNote;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Utterance;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Procedure;

@Timeout(30)
class WarmTranscriberTest {
  private static final Procedure PROCEDURE = Definitions.procedure("cholecystectomy");
  private static final short FATAL = 13;

  private final AtomicInteger started = new AtomicInteger();
  private final Semaphore ended = new Semaphore(0);

  @Test
  void oneChildAnswersEachRecordingInTurnUntilItIsClosed() throws InterruptedException {
    try (LiveTranscriber transcriber = new WarmTranscriber(Optional::empty, this::child)) {
      assertThat(transcriber.prepare()).isEmpty();
      CompletableFuture<String> first = transcriber.transcribe(recording(1), PROCEDURE);
      CompletableFuture<String> second = transcriber.transcribe(recording(-2), PROCEDURE);

      assertThat(first.join()).isEqualTo("1 laparoscopic cholecystectomy");
      assertThat(second.join()).startsWith("-2 ");
      assertThat(transcriber.transcribe(recording(3), PROCEDURE).join()).startsWith("3 ");
    }

    ended.acquire();
    assertThat(started).hasValue(1);
  }

  @Test
  void aChildThatDiesFailsItsRecordingAndIsReplaced() {
    try (LiveTranscriber transcriber = new WarmTranscriber(Optional::empty, this::child)) {
      assertThatThrownBy(transcriber.transcribe(recording(FATAL), PROCEDURE)::join)
          .hasRootCauseMessage("It crashed.");
      assertThat(transcriber.transcribe(recording(4), PROCEDURE).join()).startsWith("4 ");
    }

    assertThat(started).hasValue(2);
  }

  @Test
  void missingWeightsAreNamed() {
    try (LiveTranscriber transcriber =
        new WarmTranscriber(() -> Optional.of(Pretrained.WHISPER_BASE), this::child)) {
      assertThat(transcriber.prepare()).contains(Pretrained.WHISPER_BASE);
    }
  }

  @Test
  void theTermsAreTheProceduresOwnEachOnce() {
    assertThat(ProcedureTerms.of(PROCEDURE))
        .contains("cystic duct", "bile spill", "infundibulum")
        .doesNotContain("cystic")
        .doesNotHaveDuplicates();
  }

  private static VoiceRecording recording(int sample) {
    return ScriptedMicrophone.record((short) sample);
  }

  /** Answers with a note's first sample and its first term. */
  private void child(Cancellation cancellation, JobRunner.Observer observer) {
    started.incrementAndGet();
    try {
      while (true) {
        cancellation.check();
        ByteArrayOutputStream pipe = new ByteArrayOutputStream();
        observer.feed(pipe);
        for (String line : pipe.toString(UTF_8).lines().toList()) {
          SpokenNote note = SpokenNote.parse(line);
          FloatBuffer first = FloatBuffer.allocate(1);
          note.sound().read(first);
          int sample = Math.round(first.get(0) * 32768);
          if (sample == FATAL) {
            throw new IllegalStateException("It crashed.");
          }
          observer.event(
              new JobEvent.Speech(
                  List.of(new Utterance(0, 1, sample + " " + note.hints().terms().get(0)))));
        }
        Thread.onSpinWait();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      ended.release();
    }
  }
}
