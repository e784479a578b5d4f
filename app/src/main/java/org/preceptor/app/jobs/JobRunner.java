package org.preceptor.app.jobs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.preceptor.store.domain.BadInputException;

/**
 * Runs jobs, each in a child process of its own, and waits for them.
 *
 * <p>A run ends by returning, or with {@link CancellationException}, {@link BadInputException} or
 * {@link JobFailedException}. The child is gone by then. So is the job's folder, unless the job
 * failed and its log is needed, or is one that can be {@linkplain #carryOn carried on}.
 */
public final class JobRunner {
  private static final long POLL_MILLIS = 40;
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(3);
  private static final Duration TIME_TO_SAVE = Duration.ofSeconds(8);

  /** Hears from a job, on the thread that runs it. */
  public interface Observer {
    /** Takes each event but those of progress and of the job's end. */
    default void event(JobEvent event) {}

    /** Is given the child's standard input many times a second, to send it anything new. */
    default void feed(OutputStream child) throws IOException {}

    /** Takes the folder that a successful job made, by moving it. */
    default void collect(Path result) throws IOException {}
  }

  private final Path jobs;
  private final ChildCommand command;
  private final Consumer<Progress> progress;
  private final Cancellation cancellation;

  /** A runner that keeps its jobs' folders in {@code jobs}. */
  public JobRunner(Path jobs, Consumer<Progress> progress, Cancellation cancellation) {
    this(jobs, ChildCommand.THIS_PROGRAM, progress, cancellation);
  }

  JobRunner(
      Path jobs, ChildCommand command, Consumer<Progress> progress, Cancellation cancellation) {
    this.jobs = jobs;
    this.command = command;
    this.progress = progress;
    this.cancellation = cancellation;
  }

  /** Runs a job to its end. Interrupting the thread cancels it too. */
  public void run(JobOrder order, Observer observer) {
    cancellation.check();
    try {
      JobFolder folder = JobFolder.create(jobs, order);
      try (ProcessLock ours = folder.adopt().orElseThrow(() -> new IOException("It is taken"))) {
        supervise(folder, observer, TIME_TO_STOP);
        if (Files.isDirectory(folder.result())) {
          observer.collect(folder.result());
        }
      } catch (CancellationException | BadInputException e) {
        folder.discard();
        throw e;
      }
      folder.discard();
    } catch (IOException e) {
      throw new JobFailedException("A job in " + jobs + " could not be run: " + e, e);
    }
  }

  /**
   * Runs the job in a folder from wherever it has got to. The folder stays unless the job succeeds,
   * so a cancellation is a pause.
   */
  public void carryOn(JobFolder folder, Observer observer) throws IOException {
    cancellation.check();
    ClusterJob remote = new ClusterJob(folder);
    long alreadySaid = Files.size(folder.events());
    if (remote.isQueued()) {
      new ClusterWatch(folder, observer, progress, cancellation).follow(alreadySaid);
    } else if (!isFinished(folder)) {
      if (folder.readOrder().compute().cluster().isPresent()) {
        alreadySaid = Files.size(folder.events());
        remote.submit();
        new ClusterWatch(folder, observer, progress, cancellation).follow(alreadySaid);
      } else {
        supervise(folder, observer, TIME_TO_SAVE);
      }
    }
    observer.collect(folder.result());
    folder.discard();
  }

  private static void feed(Process child, Observer observer) throws InterruptedException {
    try {
      observer.feed(child.getOutputStream());
    } catch (IOException brokenPipe) {
      // The child is ending, and how it ends will say why.
      child.waitFor(TIME_TO_STOP.toMillis(), MILLISECONDS);
      child.destroyForcibly();
    }
  }

  /** Waits for any earlier sitting to end. */
  private boolean isFinished(JobFolder folder) throws IOException {
    folder.occupy(cancellation).close();
    folder.withdrawCancel();
    return Files.isDirectory(folder.result());
  }

  private void supervise(JobFolder folder, Observer observer, Duration grace) throws IOException {
    progress.accept(new Progress("Starting", 0, Optional.empty(), Optional.empty()));
    EventRelay relay = new EventRelay(observer, new ProgressMeter(progress), "this computer");
    long alreadySaid = Files.size(folder.events());
    Process child = command.start(folder);
    try (EventTail tail = new EventTail(folder.events())) {
      tail.skip(alreadySaid);
      while (!cancellation.isRequested() && !child.waitFor(POLL_MILLIS, MILLISECONDS)) {
        feed(child, observer);
        tail.poll().forEach(relay);
      }
      if (child.isAlive()) {
        folder.requestCancel();
        child.waitFor(grace.toMillis(), MILLISECONDS);
      }
      tail.poll().forEach(relay);
    } catch (InterruptedException | ClosedByInterruptException e) {
      Thread.currentThread().interrupt();
      throw Cancellation.cancelled();
    } finally {
      child.destroyForcibly().onExit().join();
    }
    if (relay.ended().isEmpty()) {
      cancellation.check();
      throw FailureMessage.ofSilentExit(child.exitValue(), folder);
    }
    relay.ended().get().requireSuccess(folder);
  }
}
