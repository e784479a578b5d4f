package org.preceptor.benchmarks;

import java.util.Map;
import org.preceptor.store.json.Documents;

/** How a program hands its measurements to {@code benchmarks/run}. */
final class Measurements {
  private Measurements() {}

  static void print(Map<String, Double> figures) {
    System.out.println(Documents.write(figures));
  }

  /** Ends the program from any thread, since its figures would mean nothing. */
  static void fail(Throwable cause) {
    cause.printStackTrace(System.err);
    System.exit(1);
  }
}
