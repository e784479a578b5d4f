package org.preceptor.app.workflow.models.compute;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.app.video.Codecs;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.text.SystemTool;

/** Finds out what this machine offers. A part that is broken does not hide the others. */
public final class Doctor {
  private final Home home;
  private final PretrainedWeights weights;

  /**
   * What was found.
   *
   * @param device absent if libtorch could not be started
   * @param gpuLibraries the folder of the CUDA build of libtorch that it was given, if any
   * @param codecs absent if FFmpeg could not be loaded
   * @param downloaded the pretrained weights that are on this machine
   * @param problems a sentence for each thing that will stop Preceptor from working
   */
  public record Checkup(
      String system,
      String java,
      int processors,
      long memoryBytes,
      Optional<DeviceReport> device,
      Optional<Path> gpuLibraries,
      boolean slurm,
      Optional<Codecs> codecs,
      List<Folder> folders,
      List<Pretrained> downloaded,
      List<String> problems) {}

  /** A folder that the program writes to, or will make when it first needs it. */
  public record Folder(String purpose, Path path, boolean writable, long freeBytes) {
    static Folder at(String purpose, Path path) {
      Path existing = path;
      while (!Files.exists(existing) && existing.getParent() != null) {
        existing = existing.getParent();
      }
      boolean writable = Files.isDirectory(existing) && Files.isWritable(existing);
      return new Folder(purpose, path, writable, existing.toFile().getUsableSpace());
    }
  }

  public Doctor(Home home, PretrainedWeights weights) {
    this.home = home;
    this.weights = weights;
  }

  /** Examines the machine, starting a job to see which device a real one would get. */
  public Checkup examine(JobControls controls) {
    List<Folder> folders =
        List.of(
            Folder.at("home", home.folder()),
            Folder.at("logs", home.logs()),
            Folder.at("downloads", home.downloads()));
    List<String> problems = new ArrayList<>();
    folders.stream()
        .filter(folder -> !folder.writable())
        .findFirst()
        .ifPresent(
            folder ->
                problems.add(
                    folder.path()
                        + " cannot be written to. Set PRECEPTOR_HOME to a folder that can."));
    Optional<DeviceReport> device = device(controls, problems);
    Optional<Codecs> codecs = codecs(problems);
    List<Pretrained> all = List.of(Pretrained.values());
    List<Pretrained> missing = weights.missing(all);
    return new Checkup(
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        Runtime.version().toString(),
        Runtime.getRuntime().availableProcessors(),
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize(),
        device,
        controls.compute().libtorch(),
        Cluster.isAvailable(),
        codecs,
        folders,
        all.stream().filter(each -> !missing.contains(each)).toList(),
        List.copyOf(problems));
  }

  private Optional<DeviceReport> device(JobControls controls, List<String> problems) {
    try {
      return Optional.of(
          new HomeJobs(home).ask(new Job.ReportDevice(), controls, JobEvent.Device.class).report());
    } catch (JobFailedException e) {
      problems.add("Models cannot run. " + e.getMessage());
      return Optional.empty();
    }
  }

  private static Optional<Codecs> codecs(List<String> problems) {
    try {
      return Optional.of(Codecs.find());
    } catch (LinkageError e) {
      problems.add(
          "Videos cannot be read, as FFmpeg did not load: "
              + oldSystem(SystemTool.INSTALLED)
                  .orElse(Objects.toString(e.getMessage(), e.toString())));
      return Optional.empty();
    }
  }

  /** The loader's own error names only a library that it did not find. */
  static Optional<String> oldSystem(SystemTool tool) {
    return tool.ask("getconf", "GNU_LIBC_VERSION")
        .map(String::strip)
        .filter(glibc -> glibc.matches("glibc 2\\.([12]?\\d|3[0-4])(\\..*)?"))
        .map(
            glibc ->
                "this Linux has "
                    + glibc
                    + ", and 2.35 is needed. Run Preceptor in the Apptainer container that its"
                    + " lib/preceptor.def describes.");
  }
}
