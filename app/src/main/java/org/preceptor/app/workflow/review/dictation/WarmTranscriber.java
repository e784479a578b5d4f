package org.preceptor.app.workflow.review.dictation;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.jobs.SpokenNote;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.Utterance;
import org.preceptor.store.domain.Procedure;

/** Dictation in a child process, which keeps the model loaded for as long as it is being used. */
public final class WarmTranscriber implements LiveTranscriber {
  /** After this long, its memory is worth more than the seconds that it takes to start. */
  private static final Duration LONGEST_IDLE = Duration.ofMinutes(15);

  private final ExecutorService supervisor = Executors.newSingleThreadExecutor();
  private final Queue<SpokenNote> unsent = new ArrayDeque<>();
  private final Queue<CompletableFuture<String>> unanswered = new ArrayDeque<>();
  private final Supplier<Optional<Pretrained>> missing;
  private final Child child;
  private Optional<Cancellation> running = Optional.empty();
  private long lastUsed;

  /** Runs a {@link Job.TakeDictation} until it is cancelled or fails. */
  interface Child {
    void run(Cancellation cancellation, JobRunner.Observer observer);
  }

  WarmTranscriber(Supplier<Optional<Pretrained>> missing, Child child) {
    this.missing = missing;
    this.child = child;
  }

  /** It starts nothing until it is used, and never downloads. */
  public static LiveTranscriber in(Project project, Home home, PretrainedWeights weights) {
    return new WarmTranscriber(
        () -> weights.missing(List.of(SpeechWeights.usual(weights))).stream().findFirst(),
        (cancellation, observer) -> {
          Pretrained model = SpeechWeights.usual(weights);
          JobControls controls =
              new JobControls(
                  new ComputeSettings(home).usual(),
                  Consent.WITHHELD,
                  progress -> {},
                  cancellation);
          new ProjectJobs(project, weights)
              .run(new Job.TakeDictation(model), List.of(model), controls, observer);
        });
  }

  @Override
  public Optional<Pretrained> prepare() {
    Optional<Pretrained> needed = missing.get();
    if (needed.isEmpty()) {
      start();
    }
    return needed;
  }

  @Override
  public synchronized CompletableFuture<String> transcribe(
      VoiceRecording recording, Procedure about) {
    CompletableFuture<String> words = new CompletableFuture<>();
    unsent.add(
        SpokenNote.of(
            new SpeechHints(SpeechWeights.LANGUAGE, ProcedureTerms.of(about)),
            recording.samples()));
    unanswered.add(words);
    start();
    return words;
  }

  @Override
  public synchronized void close() {
    stop();
    supervisor.shutdown();
  }

  private synchronized void start() {
    lastUsed = System.nanoTime();
    if (running.isEmpty() && !supervisor.isShutdown()) {
      Cancellation cancellation = new Cancellation();
      running = Optional.of(cancellation);
      supervisor.execute(() -> supervise(cancellation));
    }
  }

  private synchronized void stop() {
    running.ifPresent(Cancellation::request);
    running = Optional.empty();
  }

  private void supervise(Cancellation cancellation) {
    try {
      child.run(
          cancellation,
          new JobRunner.Observer() {
            @Override
            public void feed(OutputStream pipe) throws IOException {
              for (SpokenNote note : takeUnsent(cancellation)) {
                note.send(pipe);
              }
            }

            @Override
            public void event(JobEvent event) {
              if (event instanceof JobEvent.Speech speech) {
                answer(Utterance.join(speech.utterances()));
              }
            }
          });
    } catch (RuntimeException e) {
      fail(cancellation, e);
    }
  }

  private synchronized List<SpokenNote> takeUnsent(Cancellation cancellation) {
    if (cancellation.isRequested()) {
      return List.of();
    }
    if (unanswered.isEmpty() && System.nanoTime() - lastUsed > LONGEST_IDLE.toNanos()) {
      stop();
    }
    List<SpokenNote> notes = List.copyOf(unsent);
    unsent.clear();
    return notes;
  }

  private synchronized void answer(String words) {
    unanswered.remove().complete(words);
  }

  /** A child that was told to stop owes no answers: any that are due are its successor's. */
  private synchronized void fail(Cancellation cancellation, RuntimeException cause) {
    if (!cancellation.isRequested()) {
      stop();
      unsent.clear();
      while (!unanswered.isEmpty()) {
        unanswered.remove().completeExceptionally(cause);
      }
    }
  }
}
