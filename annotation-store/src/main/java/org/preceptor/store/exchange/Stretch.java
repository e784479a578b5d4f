package org.preceptor.store.exchange;

import java.util.Set;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.TimeRange;

/**
 * A range under the label that a file gave it, which is not yet known to be a phase.
 *
 * @param place the file and row, for errors
 */
public record Stretch(String label, TimeRange range, String place) {
  /** What files say where nobody has labelled. */
  static final String UNLABELLED = "Unlabelled";

  boolean isUnlabelled() {
    return Set.of("", "unlabelled", "unlabeled").contains(Names.key(label));
  }
}
