package org.preceptor.app.workflow.train;

import static org.preceptor.inference.api.MemoryBudget.gigabytes;

import java.time.Duration;
import java.util.Optional;
import org.preceptor.inference.api.MemoryBudget;

/**
 * What a training run is expected to take on this machine, if nothing else is running.
 *
 * @param watching the part of the time that goes on reading the videos, which is saved for those
 *     that are in the cache
 * @param memory at its peak, in bytes
 * @param installed the memory that the device has
 */
public record Estimate(
    String device, Duration time, Duration watching, long memory, MemoryBudget installed) {
  /** Such as "About 12 min and 1.4 GB of memory on the CPU." */
  public String words() {
    String saving =
        watching.toMinutes() < 1
            ? ""
            : " %s of that is skipped once the videos have been watched."
                .formatted(roughly(watching));
    return "About %s and %s of memory on %s.%s"
        .formatted(
            roughly(time), gigabytes(memory), device.equals("CPU") ? "the CPU" : device, saving);
  }

  /** Why this is the wrong machine for the run, if it is. */
  public Optional<String> warning() {
    if (memory > installed.bytes()) {
      return Optional.of(
          "That is more memory than %s has (%s). Choose a smaller preset."
              .formatted(installed.owner(), gigabytes(installed.bytes())));
    }
    return time.toDays() < 2
        ? Optional.empty()
        : Optional.of("That is long. A smaller preset, a GPU or a cluster would be much faster.");
  }

  private static String roughly(Duration time) {
    double minutes = time.toSeconds() / 60.0;
    if (minutes < 90) {
      return Math.max(1, Math.round(minutes)) + " min";
    }
    return minutes < 48 * 60
        ? Math.round(minutes / 60) + " hours"
        : Math.round(minutes / 60 / 24) + " days";
  }
}
