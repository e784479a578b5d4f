package org.preceptor.app.cli.models;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.SetUpGpu;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.DeviceTrial;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "gpu",
    description = "Sets an NVIDIA GPU up for models to run on.",
    subcommands = {
      GpuCommand.Setup.class,
      GpuCommand.Check.class,
      GpuCommand.Use.class,
      GpuCommand.Remove.class
    })
final class GpuCommand {
  record Result(Optional<Path> libraries, DeviceReport device) {}

  private static SetUpGpu workflow(Terminal terminal) {
    return new SetUpGpu(terminal.home(), terminal.weights().settings().effective());
  }

  private static void print(DeviceReport device, Terminal terminal) {
    Optional<Path> libraries = new ComputeSettings(terminal.home()).libtorch();
    terminal.result(
        new Result(libraries, device),
        libraries.map("The GPU libraries are in %s.\n"::formatted).orElse("")
            + "Models run on: %s. %s".formatted(device.name(), device.reason()));
  }

  @Command(name = "setup", description = "Installs the libtorch that an NVIDIA GPU needs.")
  static final class Setup extends Action {
    @Option(
        names = "--from",
        paramLabel = "FOLDER|FILE",
        description = "Download nothing: take libtorch's archive, its folder, or PyTorch's own.")
    Optional<Path> source = Optional.empty();

    @Option(
        names = "--sha256",
        paramLabel = "SUM",
        description = "The checksum that the archive must have.")
    Optional<String> sha256 = Optional.empty();

    @Option(
        names = "--cuda",
        paramLabel = "VERSION",
        description =
            "Download for another computer's card: 12.8, or 12.6 for a V100, P100 or GTX 10xx.")
    Optional<String> cuda = Optional.empty();

    @Override
    public void run(Terminal terminal) {
      SetUpGpu setUp = workflow(terminal);
      if (source.isPresent() && cuda.isPresent()) {
        throw new BadInputException("--cuda chooses a download, so it cannot go with --from.");
      }
      if (source.isEmpty() && !terminal.confirm(setUp.terms(cuda) + " Download it?")) {
        throw new BadInputException("Nothing was downloaded or changed.");
      }
      print(
          ComputeOptions.runAsUsual(
              terminal,
              controls ->
                  source.isPresent()
                      ? setUp.takeFrom(source.get(), sha256, controls)
                      : setUp.download(cuda, sha256, controls)),
          terminal);
    }
  }

  @Command(
      name = "check",
      description = "Compares the device's results with the CPU's, and times it.")
  static final class Check extends Action {
    @Mixin ComputeOptions compute;

    @Override
    public void run(Terminal terminal) {
      JobEvent.Checked checked = compute.run(terminal, workflow(terminal)::tryNetworks);
      terminal.result(new Findings(checked.device(), checked.trials()), describe(checked));
      if (!checked.trials().stream().allMatch(DeviceTrial::agrees)) {
        throw new IllegalStateException(
            "This device does not compute what the CPU does. Choose the CPU (preceptor gpu use"
                + " cpu), and report this table.");
      }
    }

    record Findings(DeviceReport device, List<DeviceTrial> trials) {}

    private static String describe(JobEvent.Checked checked) {
      DeviceReport device = checked.device();
      return "%s (libtorch %s, %s, threads: %d). %s\n\n"
              .formatted(
                  device.name(),
                  device.torchVersion(),
                  System.getProperty("os.name"),
                  device.threads(),
                  device.reason())
          + "| network | from the CPU in 32 bits | a second |\n| --- | --- | --- |\n"
          + checked.trials().stream().map(Check::row).collect(Collectors.joining("\n"));
    }

    private static String row(DeviceTrial trial) {
      return String.format(
          Locale.ROOT,
          "| %s | %.3f %%, %s | %.1f %s |",
          trial.network(),
          100 * trial.difference(),
          trial.agrees() ? "agrees" : "WRONG",
          trial.perSecond(),
          trial.unit());
    }
  }

  @Command(
      name = "use",
      description = "Chooses the device for the window, and for commands with no --device.")
  static final class Use extends Action {
    @Parameters(paramLabel = "DEVICE", description = "auto, cpu, cuda, cuda:N or mps.")
    String device;

    @Override
    public void run(Terminal terminal) {
      print(
          ComputeOptions.runAsUsual(
              terminal, controls -> workflow(terminal).use(DeviceChoice.parse(device), controls)),
          terminal);
    }
  }

  @Command(
      name = "remove",
      description = "Goes back to the built-in libtorch, which is for the CPU.")
  static final class Remove extends Action {
    @Override
    public void run(Terminal terminal) {
      workflow(terminal).remove();
      terminal.result(
          Map.of("libraries", Optional.empty()), "Preceptor no longer has GPU libraries.");
    }
  }
}
