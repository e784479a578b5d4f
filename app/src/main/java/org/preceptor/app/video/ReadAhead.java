package org.preceptor.app.video;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Does a list of work in order on one other thread, a bounded way ahead of whoever takes it. */
final class ReadAhead<T, R> implements AutoCloseable {
  private final Errands errands = new Errands("read-ahead");
  private final Queue<CompletableFuture<R>> begun = new ArrayDeque<>();
  private final Iterator<T> waiting;
  private final Function<T, R> work;

  ReadAhead(List<T> items, int most, Function<T, R> work) {
    this.waiting = items.iterator();
    this.work = work;
    for (int count = 0; count < most; count++) {
      beginAnother();
    }
  }

  /** The next result, or else what its work threw. */
  R next() {
    beginAnother();
    return Errands.await(begun.remove());
  }

  private void beginAnother() {
    if (waiting.hasNext()) {
      T item = waiting.next();
      begun.add(errands.send(() -> work.apply(item)));
    }
  }

  /** Returns once the work has stopped, so that what it uses can be freed. */
  @Override
  public void close() {
    begun.forEach(result -> result.cancel(false));
    errands.close();
  }
}
