package org.preceptor.app.home;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What a user can send to whoever helps them. It reads no project and no setting. */
public final class Diagnostics {
  private static final int MOST_LINES = 400;

  private Diagnostics() {}

  /** The versions, the size of the machine, and the end of the logs. */
  public static String of(Home home) {
    Runtime runtime = Runtime.getRuntime();
    return """
    Preceptor %s
    %s %s %s, Java %s
    %d processors, %d MB for Java

    %s
    """
        .formatted(
            Objects.toString(
                Diagnostics.class.getPackage().getImplementationVersion(), "(no version stated)"),
            System.getProperty("os.name"),
            System.getProperty("os.version"),
            System.getProperty("os.arch"),
            Runtime.version(),
            runtime.availableProcessors(),
            runtime.maxMemory() >> 20,
            latest(home.logs()));
  }

  private static String latest(Path logs) {
    List<String> lines = new ArrayList<>();
    try (DirectoryStream<Path> found = Files.newDirectoryStream(logs, Logs.FILES_GLOB)) {
      List<Path> files = new ArrayList<>();
      found.forEach(files::add);
      files.sort(Comparator.comparingLong(file -> file.toFile().lastModified()));
      for (Path file : files) {
        lines.addAll(Files.readAllLines(file));
      }
    } catch (IOException e) {
      return "The logs cannot be read (%s).".formatted(e.getClass().getSimpleName());
    }
    return lines.isEmpty()
        ? "Nothing has been logged."
        : String.join("\n", lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size()));
  }
}
