package org.preceptor.store.text;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Asks one of the system's programs a short question that Java cannot answer. */
@FunctionalInterface
public interface SystemTool {
  /** The programs that are installed here. */
  SystemTool INSTALLED = SystemTool::run;

  /** What the command prints, or nothing if it is missing, fails or takes too long. */
  Optional<String> ask(String... command);

  private static Optional<String> run(String... command) {
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      try {
        return process.waitFor(10, TimeUnit.SECONDS) && process.exitValue() == 0
            ? Optional.of(
                new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
            : Optional.empty();
      } finally {
        process.destroyForcibly();
      }
    } catch (IOException missing) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }
}
