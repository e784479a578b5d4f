package org.preceptor.app.ui.review.inview;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Presence;
import org.preceptor.store.domain.timeline.Time;

/** What one author says of the instruments, ready to be asked at every frame. */
final class InstrumentRecord {
  private final Author author;
  private final Map<String, Presence> presences = new LinkedHashMap<>();

  InstrumentRecord(AuthoredMarks by, Lane instruments) {
    author = by.author();
    instruments
        .laneLabels()
        .forEach(what -> presences.put(what.label(), by.marks().presence(what)));
  }

  Author author() {
    return author;
  }

  /** Those in view, or nothing if the author did not look there. */
  Optional<List<String>> at(Time time) {
    if (presences.values().stream().allMatch(each -> each.at(time).isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        presences.entrySet().stream()
            .filter(each -> each.getValue().at(time).orElse(false))
            .map(Map.Entry::getKey)
            .toList());
  }
}
