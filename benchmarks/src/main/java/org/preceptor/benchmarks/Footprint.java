package org.preceptor.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** What this process holds after a collection, on Linux. Memory is in megabytes. */
record Footprint(double heap, double resident, int threads, long files) {
  static Footprint now() throws IOException {
    ManagementFactory.getMemoryMXBean().gc();
    String resident =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmRSS"))
            .findAny()
            .orElseThrow();
    try (Stream<Path> open = Files.list(Path.of("/proc/self/fd"))) {
      return new Footprint(
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6,
          Long.parseLong(resident.replaceAll("\\D", "")) * 1024 / 1e6,
          ManagementFactory.getThreadMXBean().getThreadCount(),
          open.count());
    }
  }

  Map<String, Double> since(Footprint earlier) {
    return Map.of(
        "heap",
        heap - earlier.heap,
        "resident",
        resident - earlier.resident,
        "threads",
        (double) threads - earlier.threads,
        "files",
        (double) files - earlier.files);
  }
}
