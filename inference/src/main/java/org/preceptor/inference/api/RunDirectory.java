package org.preceptor.inference.api;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where a training run records itself.
 *
 * @param checkpoints a folder of its own. The same request, given the same folder again, goes on
 *     from where it stopped. Without one, nothing is kept.
 */
public record RunDirectory(Optional<Path> checkpoints, Consumer<TrainingEvent> events) {
  /** For a run that nobody watches or will resume. */
  public static final RunDirectory NONE = new RunDirectory(Optional.empty(), event -> {});
}
