package org.preceptor.app.ui.kit;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Keeps input and output off the JavaFX thread: work runs on a worker, and its result comes back on
 * the JavaFX thread. A failure becomes a notice. Tests pass executors that run things at once.
 */
public final class Background {
  private final Executor worker;
  private final Executor window;
  private final Notices notices;

  public Background(Executor worker, Executor window, Notices notices) {
    this.worker = worker;
    this.window = window;
    this.notices = notices;
  }

  /** Does something whose result the window has no use for. */
  public void run(Runnable work) {
    run(work, () -> {});
  }

  public void run(Runnable work, Runnable onSuccess) {
    call(Executors.callable(work, true), done -> onSuccess.run());
  }

  public <T> void call(Callable<T> work, Consumer<T> onResult) {
    call(work, onResult, () -> {});
  }

  /** Exactly one of {@code onResult} and {@code onFailure} follows the work. */
  public <T> void call(Callable<T> work, Consumer<T> onResult, Runnable onFailure) {
    worker.execute(
        () -> {
          T result;
          try {
            result = work.call();
          } catch (Exception | LinkageError | OutOfMemoryError failure) {
            window.execute(
                () -> {
                  notices.failed(failure);
                  onFailure.run();
                });
            return;
          }
          window.execute(() -> onResult.accept(result));
        });
  }

  /** Hands news from work that is still running to the JavaFX thread. */
  public void post(Runnable update) {
    window.execute(update);
  }
}
