package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.launch.Main;

/**
 * Debian's Slurm on loopback, from {@code .ci/one-node-slurm}, and programs that are pointed at it.
 */
final class OneNodeSlurm implements AutoCloseable {
  private final Path folder;
  private final Process script;

  OneNodeSlurm(Path folder) throws IOException {
    this.folder = folder;
    this.script =
        new ProcessBuilder("../.ci/one-node-slurm", folder.toString(), freePort(), freePort())
            .redirectErrorStream(true)
            .start();
    assertThat(script.inputReader().lines().takeWhile(line -> !line.equals("ready")).toList())
        .isEmpty();
  }

  /** Runs one of Slurm's commands, and gives what it prints. */
  String ask(String... command) throws IOException {
    Process process = pointed(new ProcessBuilder(command)).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
  }

  /** Starts the command line in a process of its own, with its output in {@code log}. */
  Process preceptor(Path log, List<String> arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                Main.class.getName()));
    command.addAll(arguments);
    ProcessBuilder builder =
        pointed(new ProcessBuilder(command)).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    builder.environment().put("PRECEPTOR_HOME", folder.resolve("home").toString());
    builder.environment().put("PRECEPTOR_LEAST_SITTING", "0");
    return builder.start();
  }

  private ProcessBuilder pointed(ProcessBuilder builder) {
    builder.environment().put("SLURM_CONF", folder.resolve("slurm.conf").toString());
    return builder;
  }

  private static String freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return Integer.toString(socket.getLocalPort());
    }
  }

  @Override
  public void close() throws IOException {
    script.getOutputStream().close();
    script.onExit().join();
  }
}
