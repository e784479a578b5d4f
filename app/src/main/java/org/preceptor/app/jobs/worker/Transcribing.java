package org.preceptor.app.jobs.worker;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.SpokenNote;
import org.preceptor.app.video.SoundFile;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.SpeechModel;

/** The jobs that write speech down. */
record Transcribing(Engine engine, Consumer<JobEvent> events) {
  private static final long POLL_MILLIS = 100;

  void run(Job.Transcribe job, Monitor monitor) {
    try (SoundFile sound = SoundFile.open(job.sound());
        SpeechModel model = engine.openSpeechModel(job.model())) {
      events.accept(new JobEvent.Speech(model.transcribe(sound, job.hints(), monitor)));
    }
  }

  /** Answers each of the parent's lines, until it is cancelled. */
  void run(Job.TakeDictation job, BlockingQueue<String> lines, Cancellation cancellation)
      throws IOException {
    try (SpeechModel model = engine.openSpeechModel(job.model())) {
      while (!cancellation.isRequested()) {
        String line = lines.poll(POLL_MILLIS, MILLISECONDS);
        if (line != null) {
          SpokenNote note = SpokenNote.parse(line);
          Monitor stopper = (activity, fraction) -> cancellation.check();
          events.accept(new JobEvent.Speech(model.transcribe(note.sound(), note.hints(), stopper)));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      cancellation.request();
    }
    cancellation.check();
  }
}
