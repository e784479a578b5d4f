package org.preceptor.app.jobs;

import java.io.IOException;
import java.lang.System.Logger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/**
 * The JVM's report of a native crash. As written, it holds the environment, paths and pieces of
 * memory.
 */
final class CrashReport {
  private static final Logger LOG = System.getLogger(CrashReport.class.getName());
  private static final Pattern SIGNAL = Pattern.compile("# +(SIG[A-Z]+|EXCEPTION_[A-Z_]+) .*");
  private static final Pattern FRAMES = Pattern.compile("(Native|Java) frames:.*");

  private CrashReport() {}

  /** Moves the signal and the crashed thread's frames into the job's log, and deletes the rest. */
  static void reduce(JobFolder folder) {
    Path file = folder.crashReport();
    if (!Files.exists(file)) {
      return;
    }
    try {
      StringBuilder kept = new StringBuilder();
      boolean inFrames = false;
      for (String line : Files.readAllLines(file, StandardCharsets.ISO_8859_1)) {
        inFrames = inFrames ? !line.isBlank() : FRAMES.matcher(line).matches();
        if (inFrames || SIGNAL.matcher(line).matches()) {
          kept.append(line).append('\n');
        }
      }
      Files.writeString(folder.log(), kept, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      Files.delete(file);
    } catch (IOException e) {
      LOG.log(Logger.Level.WARNING, "Cannot reduce " + file, e);
    }
  }
}
