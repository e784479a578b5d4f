package org.preceptor.app.cli.models;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.SetUpGpu;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "gpu",
    description = "Sets an NVIDIA GPU up for models to run on.",
    subcommands = {GpuCommand.Setup.class, GpuCommand.Use.class, GpuCommand.Remove.class})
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

    @Override
    public void run(Terminal terminal) {
      SetUpGpu setUp = workflow(terminal);
      if (source.isEmpty() && !terminal.confirm(setUp.terms() + " Download it?")) {
        throw new BadInputException("Nothing was downloaded or changed.");
      }
      print(
          ComputeOptions.runAsUsual(
              terminal,
              controls ->
                  source.isPresent()
                      ? setUp.takeFrom(source.get(), sha256, controls)
                      : setUp.download(sha256, controls)),
          terminal);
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
