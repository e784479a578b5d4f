package org.preceptor.app.jobs;

import java.time.Duration;
import java.util.Optional;

/**
 * How a job or a download is going.
 *
 * @param activity what is being done, in words for a surgeon
 * @param fraction how much is done, from 0 to 1
 * @param timeLeft absent until there is enough to go on
 * @param device absent until a job has chosen one, and for a download
 */
public record Progress(
    String activity, double fraction, Optional<Duration> timeLeft, Optional<Device> device) {
  /** A name such as "CPU on this computer", and a sentence on why CUDA is or is not in use. */
  public record Device(String name, String reason) {}
}
