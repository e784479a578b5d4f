package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.preceptor.store.domain.timeline.Time;

/** Exact seeks in the paused player, until the picture can be drawn: THREADS VIDEO SECONDS... */
public final class Seek {
  private Seek() {}

  public static void main(String[] arguments) {
    DescriptiveStatistics taken = new DescriptiveStatistics();
    try (BlindPlayer player = new BlindPlayer(Path.of(arguments[1]))) {
      for (int index = 2; index < arguments.length; index++) {
        long start = System.nanoTime();
        player.seek(Time.ofSeconds(Double.parseDouble(arguments[index])));
        // The first only warms up.
        if (index > 2) {
          taken.addValue((System.nanoTime() - start) / 1e6);
        }
      }
    }
    Measurements.print(Map.of("median", taken.getPercentile(50), "p95", taken.getPercentile(95)));
  }
}
