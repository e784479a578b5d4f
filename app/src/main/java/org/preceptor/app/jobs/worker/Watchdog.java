package org.preceptor.app.jobs.worker;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.JobFolder;

/** Stops the job when its {@code cancel} file appears or its parent dies. */
final class Watchdog implements AutoCloseable {
  private static final Logger LOG = System.getLogger(Watchdog.class.getName());
  private static final long POLL_MILLIS = 100;
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

  private final JobFolder folder;
  private final boolean resumable;
  private final Cancellation cancellation;
  private final CountDownLatch jobOver = new CountDownLatch(1);
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
  private volatile boolean orphaned;

  private Watchdog(JobFolder folder, boolean resumable, Cancellation cancellation) {
    this.resumable = resumable;
    this.folder = folder;
    this.cancellation = cancellation;
  }

  static Watchdog start(
      JobFolder folder,
      boolean resumable,
      Optional<InputStream> lifeline,
      Cancellation cancellation) {
    Watchdog watchdog = new Watchdog(folder, resumable, cancellation);
    inBackground("cancel-file", watchdog::awaitCancelFile);
    lifeline.ifPresent(parent -> inBackground("lifeline", () -> watchdog.outlive(parent)));
    return watchdog;
  }

  /** What the parent has sent down the lifeline. */
  BlockingQueue<String> lines() {
    return lines;
  }

  /** Ends the watch. */
  @Override
  public void close() {
    jobOver.countDown();
    if (orphaned) {
      tidy();
    }
  }

  /** An orphan removes its own folder, since nobody else is left to, unless it can be resumed. */
  private void tidy() {
    if (!resumable) {
      folder.discard();
    }
  }

  private void awaitCancelFile() throws InterruptedException {
    do {
      if (folder.isCancelled()) {
        cancellation.request();
      }
    } while (!jobOver.await(POLL_MILLIS, MILLISECONDS));
  }

  private void outlive(InputStream parent) throws InterruptedException {
    try {
      new BufferedReader(new InputStreamReader(parent, StandardCharsets.UTF_8))
          .lines()
          .forEach(lines::add);
    } catch (UncheckedIOException e) {
      LOG.log(Logger.Level.INFO, "The pipe from the parent broke", e);
    }
    orphaned = true;
    cancellation.request();
    if (!jobOver.await(TIME_TO_STOP.toMillis(), MILLISECONDS)) {
      // The job is stuck in native code, and there is no parent left to kill it.
      tidy();
      Runtime.getRuntime().halt(1);
    }
  }

  private interface Watch {
    void keep() throws InterruptedException;
  }

  private static void inBackground(String name, Watch watch) {
    Thread thread =
        new Thread(
            () -> {
              try {
                watch.keep();
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            },
            name);
    thread.setDaemon(true);
    thread.start();
  }
}
