package org.preceptor.store.domain;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One thing that a rubric rates. Scores are keyed by its name.
 *
 * @param aliases other headings that score sheets give it
 * @param anchors what some of the scale's points look like, in rising order
 */
public record RubricItem(String name, List<String> aliases, Map<Integer, String> anchors) {
  public RubricItem {
    name = Names.checked(name, "A rubric item's name");
    aliases = List.copyOf(aliases);
    anchors = Collections.unmodifiableMap(new TreeMap<>(anchors));
  }

  /** Its name, then its aliases. */
  public Stream<String> headings() {
    return Stream.concat(Stream.of(name), aliases.stream());
  }
}
