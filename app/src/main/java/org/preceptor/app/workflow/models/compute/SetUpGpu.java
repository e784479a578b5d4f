package org.preceptor.app.workflow.models.compute;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.app.download.DownloadFailedException;
import org.preceptor.app.download.Downloader;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.json.Sha256;
import org.preceptor.store.text.SystemTool;

/** Gives models a CUDA build of libtorch. It is kept only once a job has loaded it. */
public final class SetUpGpu {
  private final HomeJobs jobs;
  private final Path installed;
  private final Path downloads;
  private final Map<String, String> environment;
  private final Optional<CudaRelease> release;
  private final SystemTool tool;
  private final ComputeSettings settings;
  private final Function<JobControls, DeviceReport> trial;

  /** {@code environment} gives the proxy and any mirror. */
  public SetUpGpu(Home home, Map<String, String> environment) {
    this(
        home,
        environment,
        CudaRelease.forThisComputer(),
        SystemTool.INSTALLED,
        controls ->
            new HomeJobs(home)
                .ask(new Job.ReportDevice(), controls, JobEvent.Device.class)
                .report());
  }

  SetUpGpu(
      Home home,
      Map<String, String> environment,
      Optional<CudaRelease> release,
      SystemTool tool,
      Function<JobControls, DeviceReport> trial) {
    this.jobs = new HomeJobs(home);
    this.installed = home.folder().resolve("cuda");
    this.downloads = home.folder().resolve("cuda-download");
    this.environment = environment;
    this.release = release;
    this.tool = tool;
    this.settings = new ComputeSettings(home);
    this.trial = trial;
  }

  /** What the user must agree to before {@link #download}. */
  public String terms(Optional<String> cuda) {
    CudaRelease build = build(cuda);
    return ("This downloads libtorch %s for CUDA %s from %s: 3 to 4 GB, and about twice that when"
            + " unpacked. It is under PyTorch's BSD licence, and the CUDA libraries in it under"
            + " NVIDIA's own terms. None of your data is sent.")
        .formatted(CudaRelease.VERSION, build.cuda(), build.address(environment).getHost());
  }

  /** The device that a job gets with these controls, and why. */
  public DeviceReport check(JobControls controls) {
    return trial.apply(controls);
  }

  /** Compares the networks on that device with the CPU's results, and times them. */
  public JobEvent.Checked tryNetworks(JobControls controls) {
    return jobs.ask(new Job.CheckDevice(), controls, JobEvent.Checked.class);
  }

  /** Makes a device the usual one, unless a job would be refused it. */
  public DeviceReport use(DeviceChoice device, JobControls controls) {
    DeviceReport report =
        check(controls.on(settings.of(Optional.of(device), Optional.empty(), Optional.empty())));
    settings.setDevice(device);
    return report;
  }

  /**
   * Call it only with the user's consent to the {@link #terms}.
   *
   * @param cuda the build's version of CUDA, if the cards here are not to choose it
   */
  public DeviceReport download(
      Optional<String> cuda, Optional<String> sha256, JobControls controls) {
    CudaRelease build = build(cuda);
    URI address = build.address(environment);
    Path archive = downloads.resolve("libtorch-" + build.cuda() + ".zip");
    Monitor monitor = controls.monitor();
    try {
      Files.createDirectories(downloads);
      new Downloader(environment)
          .fetch(
              new Downloader.Wanted(
                  address, 2 * CudaRelease.ABOUT_BYTES, checksum(sha256).or(build::sha256)),
              archive,
              bytes ->
                  monitor.progress(
                      "Downloading the GPU libraries", (double) bytes / CudaRelease.ABOUT_BYTES));
    } catch (IOException e) {
      throw new DownloadFailedException(
          "The GPU libraries could not be downloaded: %s. Try again, or fetch %s on another computer and set the GPU up from that file."
              .formatted(e.getMessage(), address),
          e);
    }
    try {
      return unpack(archive, controls);
    } finally {
      Folders.discard(downloads);
    }
  }

  /** Unpacks an archive that the user has, or uses a folder where it lies. */
  public DeviceReport takeFrom(Path source, Optional<String> sha256, JobControls controls) {
    if (Files.isRegularFile(source)) {
      checksum(sha256).ifPresent(expected -> requireChecksum(source, expected, controls.monitor()));
      return unpack(source, controls);
    }
    if (!Files.isDirectory(source) || sha256.isPresent()) {
      throw new BadInputException(
          source
              + (Files.exists(source)
                  ? " is a folder, which has no checksum."
                  : " does not exist."));
    }
    Path libraries = LibtorchFolder.librariesIn(source, release(), source);
    DeviceReport report = tryOut(libraries, controls);
    settings.setLibtorch(Optional.of(libraries));
    return report;
  }

  /** Goes back to the built-in libtorch. A folder of the user's own is left as it is. */
  public void remove() {
    settings.setLibtorch(Optional.empty());
    if (settings.device().kind() == DeviceChoice.Kind.CUDA) {
      settings.setDevice(DeviceChoice.AUTO);
    }
    Folders.discard(installed);
    Folders.discard(downloads);
  }

  private DeviceReport unpack(Path archive, JobControls controls) {
    Path staged = installed.resolveSibling("cuda-unpacking");
    Folders.discard(staged);
    try {
      new LibtorchArchive(archive).unpackInto(staged, controls.monitor());
      DeviceReport report =
          tryOut(LibtorchFolder.librariesIn(staged, release(), archive), controls);
      Folders.discard(installed);
      Files.move(staged, installed);
      settings.setLibtorch(Optional.of(installed.resolve("lib")));
      return report;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot unpack %s into %s: %s".formatted(archive, installed, e), e);
    } finally {
      Folders.discard(staged);
    }
  }

  /** No GPU need be here: a cluster's login node has none. */
  private DeviceReport tryOut(Path libraries, JobControls controls) {
    Compute compute = new Compute(DeviceChoice.AUTO, 1, Optional.of(libraries), Optional.empty());
    return check(controls.on(compute));
  }

  private CudaRelease build(Optional<String> cuda) {
    return cuda.map(release()::forCuda).orElseGet(() -> release().forTheCards(tool));
  }

  private CudaRelease release() {
    return release.orElseThrow(
        () ->
            new BadInputException(
                "CUDA needs Linux or Windows on an Intel or AMD processor. A Mac's own GPU needs no"
                    + " setting up: choose the device mps."));
  }

  private static Optional<String> checksum(Optional<String> given) {
    Optional<String> plain = given.map(text -> text.strip().toLowerCase(Locale.ROOT));
    if (plain.filter(text -> !text.matches("[0-9a-f]{64}")).isPresent()) {
      throw new BadInputException("A SHA-256 checksum is 64 hexadecimal digits.");
    }
    return plain;
  }

  private static void requireChecksum(Path archive, String expected, Monitor monitor) {
    try {
      double size = (double) Files.size(archive);
      if (!Sha256.of(archive, read -> monitor.progress("Checking the archive", read / size))
          .equals(expected)) {
        throw new BadInputException(archive + " does not have that checksum. Nothing was changed.");
      }
    } catch (IOException e) {
      throw new BadInputException(archive + " cannot be read. Check its permissions.", e);
    }
  }
}
