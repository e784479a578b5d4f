package org.preceptor.app.workflow.project.definitions;

import java.util.Map;
import java.util.Optional;

/** What becomes of work under a version that the new one does not pool with. */
public sealed interface MigrationChoice {
  /** The cases stay under their own version, and are counted apart. */
  record Keep() implements MigrationChoice {}

  /**
   * The cases move, and their work is relabelled. A label that the new version still has stays.
   *
   * @param labels what each of the others becomes, or nothing if it is to be cleared
   */
  record MapLabels(Map<String, Optional<String>> labels) implements MigrationChoice {
    public MapLabels {
      labels = Map.copyOf(labels);
    }
  }

  /** The cases move without their phases or scores, and go back into their raters' queues. */
  record RateAgain() implements MigrationChoice {}
}
