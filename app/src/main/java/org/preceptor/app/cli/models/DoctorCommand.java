package org.preceptor.app.cli.models;

import static org.preceptor.inference.api.MemoryBudget.gigabytes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.compute.Doctor;
import org.preceptor.inference.api.Pretrained;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "doctor",
    description = "Shows the device, memory, codecs and folders, and why CUDA is or is not in use.")
final class DoctorCommand extends Action {
  @Mixin ComputeOptions compute;

  @Override
  public void run(Terminal terminal) {
    Doctor doctor = new Doctor(terminal.home(), terminal.weights());
    Doctor.Checkup checkup = compute.run(terminal, doctor::examine);
    terminal.result(checkup, describe(checkup));
    if (!checkup.problems().isEmpty()) {
      throw new IllegalStateException(String.join("\n", checkup.problems()));
    }
  }

  private static String describe(Doctor.Checkup checkup) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("system", checkup.system() + ", Java " + checkup.java()));
    rows.add(List.of("processors", Integer.toString(checkup.processors())));
    rows.add(List.of("memory", gigabytes(checkup.memoryBytes())));
    checkup
        .device()
        .ifPresent(
            device -> {
              rows.add(
                  List.of(
                      "device",
                      "%s (libtorch %s, threads: %d)"
                          .formatted(device.name(), device.torchVersion(), device.threads())));
              rows.add(List.of("CUDA", device.reason()));
            });
    rows.add(
        List.of("GPU libraries", checkup.gpuLibraries().map(Path::toString).orElse("none in use")));
    rows.add(List.of("Slurm", checkup.slurm() ? "sbatch is here" : "not on this computer"));
    checkup
        .codecs()
        .map(codecs -> String.join(", ", codecs.decoders()) + " (FFmpeg " + codecs.ffmpeg() + ")")
        .ifPresent(codecs -> rows.add(List.of("codecs", codecs)));
    for (Doctor.Folder folder : checkup.folders()) {
      String state = folder.writable() ? gigabytes(folder.freeBytes()) + " free" : "not writable";
      rows.add(List.of(folder.purpose(), folder.path() + " (" + state + ")"));
    }
    List<String> weights = checkup.downloaded().stream().map(Pretrained::repository).toList();
    rows.add(
        List.of("weights", weights.isEmpty() ? "none downloaded" : String.join(", ", weights)));
    return Columns.of("", rows);
  }
}
