package org.preceptor.inference.nn;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;

/**
 * Runs a frozen network's passes side by side, each on one thread, and hands their results over in
 * order. Threads that shared a pass would wait for each other after every operator, and for long
 * whenever a video decoder had taken one's processor. A GPU's passes run at once on the calling
 * thread, since Apple's aborts the process if two threads use it together.
 *
 * <p>Until it is closed, all work in this process has one of libtorch's threads.
 *
 * @param <R> a pass's result, which holds no tensor
 */
public final class ParallelPasses<R> implements AutoCloseable {
  private final int threads = Torch.threads();
  private final ForkJoinPool pool = new ForkJoinPool(threads);
  private final Queue<ForkJoinTask<R>> underWay = new ArrayDeque<>();
  private final Consumer<R> results;

  /** {@code results} is called on the thread that starts the passes. */
  public ParallelPasses(Consumer<R> results) {
    this.results = results;
    Torch.useThreads(1);
  }

  /** Waits only if each thread already has another pass to go on to. */
  public void start(Callable<R> pass) {
    if (Torch.isOnCpu()) {
      underWay.add(pool.submit(pass));
      handOverAllBut(2 * threads);
    } else {
      results.accept(ForkJoinTask.adapt(pass).invoke());
    }
  }

  /** Hands over the result of every pass that has been started. */
  public void finish() {
    handOverAllBut(0);
  }

  private void handOverAllBut(int count) {
    while (underWay.size() > count) {
      results.accept(underWay.remove().join());
    }
  }

  /** Waits for the passes that are left, since their weights may be freed next. */
  @Override
  public void close() {
    underWay.forEach(ForkJoinTask::quietlyJoin);
    pool.shutdown();
    Torch.useThreads(threads);
  }
}
