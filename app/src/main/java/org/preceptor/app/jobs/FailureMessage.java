package org.preceptor.app.jobs;

import java.nio.file.Files;

/** Puts into words how a job ended, when it did not succeed. */
final class FailureMessage {
  /** What {@code -XX:+ExitOnOutOfMemoryError} exits with. */
  private static final int HEAP_FULL = 3;

  private static final int SIGNALLED = 128;
  private static final int INTERRUPTED = SIGNALLED + 2;
  private static final int KILLED = SIGNALLED + 9;
  private static final int TERMINATED = SIGNALLED + 15;
  private static final int WINDOWS_INTERRUPTED = 0xC000013A;

  private static final String FREE_MEMORY =
      "Close other programs, or try fewer cases or a smaller preset.";

  private static final long NO_ROOM_BYTES = 1 << 20;

  private FailureMessage() {}

  /** Explains a process that went without a last word. */
  static RuntimeException ofSilentExit(int status, JobFolder folder) {
    boolean reported = Files.exists(folder.crashReport());
    CrashReport.reduce(folder);
    if (Files.exists(folder.path()) && folder.path().toFile().getUsableSpace() < NO_ROOM_BYTES) {
      // There was no room for the last word either.
      return diskFull(folder);
    }
    return switch (status) {
      case INTERRUPTED, WINDOWS_INTERRUPTED -> Cancellation.cancelled();
      case HEAP_FULL -> outOfMemory(folder);
      case KILLED ->
          failure(
              "The job was killed, most often a sign that the computer ran out of memory. "
                  + FREE_MEMORY,
              folder);
      case TERMINATED -> failure("The job was stopped by another program.", folder);
      default ->
          reported || status > SIGNALLED || status < 0
              ? failure(
                  "The job crashed in a video or model library (exit status "
                      + status
                      + "). Your saved work is unharmed.",
                  folder)
              : failure("The job stopped unexpectedly (exit status " + status + ").", folder);
    };
  }

  static JobFailedException outOfMemory(JobFolder folder) {
    return failure("The job ran out of memory. " + FREE_MEMORY, folder);
  }

  static JobFailedException diskFull(JobFolder folder) {
    return new JobFailedException(
        "The disk that holds %s is full. Free some space there; the project's cache folder can be deleted."
            .formatted(folder.path()));
  }

  static JobFailedException failure(String what, JobFolder folder) {
    return new JobFailedException(
        "%s The details are in %s, and in %s beside it."
            .formatted(what, folder.log(), folder.console().getFileName()));
  }
}
