package org.preceptor.app.video;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Keeps a bounded amount of work under way, ahead of whoever takes its results in order. */
final class ReadAhead<T, R> implements AutoCloseable {
  private final Queue<CompletableFuture<R>> begun = new ArrayDeque<>();
  private final Iterator<T> waiting;
  private final Function<T, CompletableFuture<R>> begin;

  ReadAhead(List<T> items, int most, Function<T, CompletableFuture<R>> begin) {
    this.waiting = items.iterator();
    this.begin = begin;
    for (int count = 0; count < most; count++) {
      beginAnother();
    }
  }

  /** The next result, or else what its work threw. */
  R next() {
    beginAnother();
    return SerialWorker.await(begun.remove());
  }

  private void beginAnother() {
    if (waiting.hasNext()) {
      begun.add(begin.apply(waiting.next()));
    }
  }

  /** Calls off the work that has not started. */
  @Override
  public void close() {
    begun.forEach(result -> result.cancel(false));
  }
}
