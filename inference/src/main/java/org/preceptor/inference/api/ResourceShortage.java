package org.preceptor.inference.api;

import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a machine can run out of. Neither libtorch nor Java has an exception type for these. */
public enum ResourceShortage {
  /** Main memory, or a GPU's. */
  MEMORY("out of memory|not enough memory|can't allocate memory|bad_alloc|ALLOC_FAILED"),
  DISK("no space left on device|not enough space on the disk|disk quota exceeded");

  private static final int DEEPEST_CAUSE = 20;

  private final Pattern wording;

  ResourceShortage(String wording) {
    this.wording = Pattern.compile(wording, Pattern.CASE_INSENSITIVE);
  }

  /** Whether this is why something was thrown. */
  public boolean caused(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(DEEPEST_CAUSE)
        .anyMatch(
            each ->
                (this == MEMORY && each instanceof OutOfMemoryError)
                    || wording.matcher(Objects.toString(each.getMessage())).find());
  }
}
