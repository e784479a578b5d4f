package org.preceptor.store.domain;

import java.util.Optional;

/**
 * What helps a person to use one of a {@link Lane}'s labels.
 *
 * @param key one letter or digit, which no other label of its lane has
 */
public record LabelGuide(String label, String description, Optional<String> key) {
  public LabelGuide {
    label = Names.checked(label, "A label");
    key.ifPresent(Names::requireKey);
  }
}
