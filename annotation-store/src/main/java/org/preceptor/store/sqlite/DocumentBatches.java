package org.preceptor.store.sqlite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import org.preceptor.store.json.Documents;

/** Parses thousands of documents on the other processors, while the next are still being read. */
final class DocumentBatches<T> {
  private static final int SIZE = 200;

  /** From the latest, which no other thread has begun, so that whoever joins does their share. */
  private final Deque<ForkJoinTask<Map<String, T>>> parsing = new ArrayDeque<>();

  private final Class<T> type;
  private Map<String, byte[]> batch = new HashMap<>();

  DocumentBatches(Class<T> type) {
    this.type = type;
  }

  void add(String id, byte[] document) {
    batch.put(id, document);
    if (batch.size() == SIZE) {
      Map<String, byte[]> full = batch;
      parsing.push(ForkJoinTask.adapt(() -> parse(full)).fork());
      batch = new HashMap<>();
    }
  }

  /** Puts each value under its id. */
  void putInto(Map<String, T> values) {
    values.putAll(parse(batch));
    parsing.forEach(task -> values.putAll(task.join()));
  }

  private Map<String, T> parse(Map<String, byte[]> documents) {
    Map<String, T> values = new HashMap<>();
    documents.forEach((id, document) -> values.put(id, Documents.read(document, type)));
    // Its task would keep them, for every collection to copy.
    documents.clear();
    return values;
  }
}
