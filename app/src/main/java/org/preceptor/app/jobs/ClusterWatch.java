package org.preceptor.app.jobs;

import java.io.IOException;
import java.lang.System.Logger;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Follows a {@link ClusterJob} to its end, through its folder and Slurm's queue. */
final class ClusterWatch {
  private static final Logger LOG = System.getLogger(ClusterWatch.class.getName());
  private static final Duration POLL = Duration.ofMillis(250);

  /** A cluster's keepers ask that its controller is not asked often. */
  private static final Duration BETWEEN_QUESTIONS = Duration.ofSeconds(10);

  private static final Duration TIME_TO_SAVE = Duration.ofSeconds(7);

  private final JobFolder folder;
  private final Slurm slurm;
  private final EventRelay relay;
  private final Consumer<Progress> progress;
  private final ProgressMeter reading;
  private final Cancellation cancellation;

  ClusterWatch(
      JobFolder folder,
      JobRunner.Observer observer,
      Consumer<Progress> progress,
      Cancellation cancellation) {
    this.folder = folder;
    this.slurm = new Slurm(folder);
    this.relay = new EventRelay(observer, new ProgressMeter(progress), "the cluster");
    this.progress = progress;
    this.reading = new ProgressMeter(progress);
    this.cancellation = cancellation;
  }

  /**
   * Passes on what follows the first {@code alreadySaid} bytes of events, and returns on success.
   */
  void follow(long alreadySaid) throws IOException {
    try (EventTail tail = new EventTail(folder.events())) {
      tail.skip(alreadySaid);
      await(tail);
      tail.poll().forEach(relay);
    } catch (InterruptedException | ClosedByInterruptException e) {
      Thread.currentThread().interrupt();
      throw Cancellation.cancelled();
    }
    // Opening the file anew is what makes a network file system show its end.
    List<JobEvent> history = folder.history();
    if (Files.size(folder.events()) > alreadySaid
        && !history.isEmpty()
        && history.get(history.size() - 1) instanceof JobEvent.Ended ended) {
      ended.requireSuccess(folder);
    } else if (!Files.isDirectory(folder.result())) {
      CrashReport.reduce(folder);
      throw FailureMessage.failure(
          "The cluster ended the job before it was done: it was cancelled there, passed a limit of"
              + " time or memory, or could not reach Preceptor's files.",
          folder);
    }
  }

  private void await(EventTail tail) throws IOException, InterruptedException {
    long nextQuestion = System.nanoTime();
    // A job that stops itself before its time limit is about to be requeued.
    while (relay.ended().filter(last -> last.outcome() != JobEvent.Outcome.CANCELLED).isEmpty()) {
      if (cancellation.isRequested()) {
        if (!cancellation.leavesClusterJobs()) {
          stop();
        }
        throw Cancellation.cancelled();
      }
      if (System.nanoTime() - nextQuestion >= 0) {
        if (!isQueued()) {
          return;
        }
        nextQuestion = System.nanoTime() + BETWEEN_QUESTIONS.toNanos();
      }
      Thread.sleep(POLL.toMillis());
      tail.poll().forEach(relay);
    }
  }

  /** Also says how things stand, until the training speaks for itself. */
  private boolean isQueued() throws IOException {
    List<Slurm.Entry> queue;
    try {
      queue = slurm.queue();
    } catch (IOException e) {
      LOG.log(Logger.Level.WARNING, "Slurm does not answer, but its jobs may well be running", e);
      return true;
    }
    if (!queue.isEmpty() && queue.stream().allMatch(Slurm.Entry::waiting)) {
      String reason = queue.get(0).reason();
      String activity =
          "Waiting for the cluster" + (reason.equals("None") ? "" : " (" + reason + ")");
      progress.accept(new Progress(activity, 0, Optional.empty(), Optional.empty()));
    } else if (queue.size() > 1) {
      reading.progress("Reading the videos on the cluster", sharesDone());
    }
    return !queue.isEmpty();
  }

  private double sharesDone() throws IOException {
    DoubleSummaryStatistics done = new DoubleSummaryStatistics();
    for (int index = 0; Files.exists(folder.share(index).events()); index++) {
      double fraction = 0;
      for (JobEvent event : folder.share(index).history()) {
        fraction =
            event instanceof JobEvent.Step step
                ? step.fraction()
                : event instanceof JobEvent.Ended ? 1 : fraction;
      }
      done.accept(fraction);
    }
    return done.getAverage();
  }

  /** Lets the training save a checkpoint, as a local one does. */
  private void stop() throws IOException, InterruptedException {
    folder.requestCancel();
    slurm.cancel(true);
    long deadline = System.nanoTime() + TIME_TO_SAVE.toNanos();
    while (folder.isOccupied() && System.nanoTime() - deadline < 0) {
      Thread.sleep(POLL.toMillis());
    }
    slurm.cancel(false);
    // Until Slurm has cleared them away, a resume would take them for a job to follow.
    Files.deleteIfExists(folder.batchScript());
  }
}
