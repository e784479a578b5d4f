package org.preceptor.app.jobs.worker;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an unexpected exception means to the user. Its stack trace goes to the log. */
record Fault(Throwable thrown) {
  /** libtorch has no exception type for a failed allocation, on the CPU or on a GPU. */
  private static final Pattern ALLOCATION =
      Pattern.compile("(?i)out of memory|not enough memory|can't allocate memory|bad_alloc");

  private static final int DEEPEST_CAUSE = 20;

  boolean isLackOfMemory() {
    return chain().stream()
        .anyMatch(
            each ->
                each instanceof OutOfMemoryError
                    || ALLOCATION.matcher(Objects.toString(each.getMessage())).find());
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
