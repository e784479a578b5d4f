package org.preceptor.app.jobs;

import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.store.domain.BadInputException;

/**
 * Where a job runs, and with what.
 *
 * @param libtorch the folder of a CUDA build's libraries, to load in place of the built-in ones
 * @param cluster for a training job that is to run there, and not on this computer
 */
public record Compute(
    DeviceChoice device, int threads, Optional<Path> libtorch, Optional<Cluster> cluster) {
  private static final int MAX_THREADS = 1024;

  public Compute {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new BadInputException(
          "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
    }
  }

  /** On this computer, with the built-in libtorch. */
  public Compute(DeviceChoice device, int threads) {
    this(device, threads, Optional.empty(), Optional.empty());
  }

  /** The best device, and a thread for each processor. */
  public static Compute automatic() {
    return new Compute(
        DeviceChoice.AUTO, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
  }

  public Compute withThreads(int count) {
    return new Compute(device, count, libtorch, cluster);
  }

  /** Whether the job could end up on an NVIDIA GPU. */
  public boolean mayUseCuda() {
    return device.kind() == DeviceChoice.Kind.CUDA
        || (device.kind() == DeviceChoice.Kind.AUTO && libtorch.isPresent());
  }
}
