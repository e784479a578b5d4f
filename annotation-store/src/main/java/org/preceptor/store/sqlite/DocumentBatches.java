package org.preceptor.store.sqlite;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import org.preceptor.store.json.Documents;

/** Parses thousands of documents on the other processors, while the next are still being read. */
final class DocumentBatches<T> {
  private static final int SIZE = 200;

  private final List<ForkJoinTask<List<T>>> parsing = new ArrayList<>();
  private final Class<T> type;
  private List<byte[]> batch = new ArrayList<>();

  DocumentBatches(Class<T> type) {
    this.type = type;
  }

  void add(byte[] document) {
    batch.add(document);
    if (batch.size() == SIZE) {
      List<byte[]> full = batch;
      parsing.add(ForkJoinTask.adapt(() -> parse(full)).fork());
      batch = new ArrayList<>();
    }
  }

  /** In the order in which they were added. */
  List<T> values() {
    List<T> last = parse(batch);
    // From the latest, which no other thread has begun, so that this one does its share.
    for (int index = parsing.size() - 1; index >= 0; index--) {
      parsing.get(index).join();
    }
    return Stream.concat(parsing.stream().map(ForkJoinTask::join), Stream.of(last))
        .flatMap(List::stream)
        .toList();
  }

  private List<T> parse(List<byte[]> documents) {
    List<T> values = documents.stream().map(document -> Documents.read(document, type)).toList();
    // Its task would keep them, for every collection to copy.
    documents.clear();
    return values;
  }
}
