package org.preceptor.app.jobs.worker;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.inference.api.ResourceShortage;

/** What an unexpected exception means to the user. Its stack trace goes to the log. */
record UnexpectedFailure(Throwable thrown) {

  private static final int DEEPEST_CAUSE = 20;

  JobEvent.Outcome outcome() {
    if (ResourceShortage.MEMORY.caused(thrown)) {
      return JobEvent.Outcome.OUT_OF_MEMORY;
    }
    return ResourceShortage.DISK.caused(thrown)
        ? JobEvent.Outcome.DISK_FULL
        : JobEvent.Outcome.FAILED;
  }

  /** The first line of the root cause, since libtorch follows it with a native stack trace. */
  String sentence() {
    List<Throwable> chain = chain();
    Throwable root = chain.get(chain.size() - 1);
    String line = Objects.toString(root.getMessage(), "").strip().lines().findFirst().orElse("");
    String kind = root.getClass().getSimpleName();
    return line.isEmpty() ? kind + "." : line.replaceFirst("\\.$", "") + " (" + kind + ").";
  }

  private List<Throwable> chain() {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(DEEPEST_CAUSE)
        .toList();
  }
}
