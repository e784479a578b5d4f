package org.preceptor.app.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Writes the scripts that a cluster's nodes run, in the job's folder. */
final class BatchScripts {
  /**
   * The signal comes this long before the time limit. A shorter sitting would never get anywhere.
   */
  static final int SECONDS_OF_WARNING = 60;

  private static final String FEATURES =
      """
      exec "${preceptor[@]}" job "shares/$SLURM_ARRAY_TASK_ID" >/dev/null
      """;

  private static final String TRAINING =
      """
      # Warned of the time limit, save a checkpoint and go back into the queue.
      again=
      trap '[ "$SECONDS" -ge "${PRECEPTOR_LEAST_SITTING:-%d}" ] && again=yes && touch cancel' USR1
      rm -f cancel
      "${preceptor[@]}" job . >/dev/null &
      while wait $!; status=$?; kill -0 $! 2>/dev/null; do :; done
      if [ -n "$again" ] && [ ! -d result ]; then
        scontrol requeue "$SLURM_JOB_ID"
      fi
      exit "$status"
      """
          .formatted(SECONDS_OF_WARNING);

  private final JobFolder folder;
  private final String preamble;

  BatchScripts(JobFolder folder, ChildCommand command) throws IOException {
    StringBuilder text = new StringBuilder("#!/bin/bash\n");
    command
        .environment(folder)
        .forEach((name, value) -> text.append("export %s=%s\n".formatted(name, quoted(value))));
    text.append(
        command.program(folder).stream()
            .map(BatchScripts::quoted)
            .collect(Collectors.joining(" ", "preceptor=(", ")\n")));
    this.folder = folder;
    this.preamble = text.toString();
  }

  Path features() throws IOException {
    return Files.writeString(folder.path().resolve("features.sbatch"), preamble + FEATURES);
  }

  Path training() throws IOException {
    return Files.writeString(folder.batchScript(), preamble + TRAINING);
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
