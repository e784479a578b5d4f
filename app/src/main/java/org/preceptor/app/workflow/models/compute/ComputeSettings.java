package org.preceptor.app.workflow.models.compute;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.preceptor.app.home.Home;
import org.preceptor.app.home.Settings;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.jobs.Compute;
import org.preceptor.inference.api.DeviceChoice;

/**
 * What the user has set up for models to run on. It reads a file, so keep it off the window's
 * thread.
 */
public final class ComputeSettings {
  private static final String LIBTORCH = "cuda.libtorch";
  private static final String DEVICE = "device";
  private static final String SBATCH = "slurm.options";

  /** A login node's processors say nothing of what a job should ask for. */
  private static final int MOST_CLUSTER_THREADS = 8;

  private final Settings settings;

  public ComputeSettings(Home home) {
    this.settings = home.settings();
  }

  /** For work on this computer that names no device or threads. */
  public Compute usual() {
    return of(Optional.empty(), Optional.empty(), Optional.empty());
  }

  /** For training on the cluster that names nothing else. */
  public Compute usualOnCluster() {
    return of(Optional.empty(), Optional.empty(), Optional.of(cluster()));
  }

  /** Fills in whatever was not named. The CUDA libraries are loaded only if they might be used. */
  public Compute of(
      Optional<DeviceChoice> named, Optional<Integer> threads, Optional<Cluster> cluster) {
    DeviceChoice device = named.orElseGet(this::device);
    int processors = Compute.automatic().threads();
    boolean cuda =
        device.kind() == DeviceChoice.Kind.AUTO || device.kind() == DeviceChoice.Kind.CUDA;
    return new Compute(
        device,
        threads.orElse(
            cluster.isPresent() ? Math.min(processors, MOST_CLUSTER_THREADS) : processors),
        libtorch().filter(any -> cuda),
        cluster);
  }

  public DeviceChoice device() {
    return settings.get(DEVICE).map(DeviceChoice::parse).orElse(DeviceChoice.AUTO);
  }

  void setDevice(DeviceChoice device) {
    settings.put(DEVICE, device.toString());
  }

  public Cluster cluster() {
    return cluster(settings.get(SBATCH).orElse(""));
  }

  /** Keeps the options that every submission gets, separated by spaces. */
  public void setClusterOptions(String options) {
    settings.put(SBATCH, String.join(" ", cluster(options).options()));
  }

  /** The folder of the CUDA libraries, if they have been set up. */
  public Optional<Path> libtorch() {
    return settings.get(LIBTORCH).map(Path::of);
  }

  void setLibtorch(Optional<Path> folder) {
    settings.put(LIBTORCH, folder.map(Path::toString).orElse(""));
  }

  private static Cluster cluster(String options) {
    return new Cluster(
        Cluster.USUAL_TASKS,
        Pattern.compile("\\S+").matcher(options).results().map(MatchResult::group).toList());
  }
}
