package org.preceptor.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.preceptor.store.domain.timeline.Time;

/** An hour's frames and seeks, as fast as they decode: THREADS VIDEO_OF_TEN_SECONDS. */
public final class Soak {
  private static final int MINUTES = 60;
  private static final int WARMING_MINUTES = 15;
  private static final int SEEKS_A_MINUTE = 12;
  private static final int FRAMES_AFTER_A_SEEK = 140;
  private static final int STEPS_BACK = 10;
  private static final int CLOSING_MILLIS = 1000;

  private Soak() {}

  public static void main(String[] arguments) throws IOException {
    Random random = new Random(1);
    watch(Path.of(arguments[1]), WARMING_MINUTES, random);
    Footprint before = Footprint.now();
    watch(Path.of(arguments[1]), MINUTES, random);
    Measurements.print(Footprint.now().since(before));
  }

  /** Opens the video afresh each minute. */
  private static void watch(Path video, int minutes, Random random) {
    for (int minute = 0; minute < minutes; minute++) {
      try (BlindPlayer player = new BlindPlayer(video)) {
        for (int seek = 0; seek < SEEKS_A_MINUTE; seek++) {
          player.seek(Time.ofSeconds(5 * random.nextDouble()));
          for (int frame = 0; frame < FRAMES_AFTER_A_SEEK + STEPS_BACK; frame++) {
            player.step(frame < FRAMES_AFTER_A_SEEK ? 1 : -1);
          }
        }
      }
    }
    // A player closes on its own thread.
    Stagehand.rest(CLOSING_MILLIS);
  }
}
