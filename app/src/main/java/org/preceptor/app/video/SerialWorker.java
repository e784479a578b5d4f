package org.preceptor.app.video;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** A thread that does what it is sent in order. Native work cannot be interrupted, so none is. */
final class SerialWorker implements AutoCloseable {
  private final ExecutorService thread;

  SerialWorker(String name) {
    this(name, Thread.NORM_PRIORITY);
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only smoothness depends on it.
  private SerialWorker(String name, int priority) {
    thread =
        Executors.newSingleThreadExecutor(
            work -> {
              Thread made = new Thread(work, name);
              made.setDaemon(true);
              made.setPriority(priority);
              return made;
            });
  }

  /**
   * On Linux, this thread and any that FFmpeg starts from it give way to the window's. Windows
   * would not run them at all beside a busy model.
   */
  static SerialWorker givingWay(String name) {
    boolean linux = System.getProperty("os.name").startsWith("Linux");
    return new SerialWorker(name, linux ? Thread.MIN_PRIORITY : Thread.NORM_PRIORITY);
  }

  <T> CompletableFuture<T> send(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, thread);
  }

  /** The result, or else the very exception that the work threw. */
  static <T> T await(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Waits for all that was sent and has not been cancelled. */
  @Override
  public void close() {
    send(() -> true).join();
    thread.shutdown();
  }
}
