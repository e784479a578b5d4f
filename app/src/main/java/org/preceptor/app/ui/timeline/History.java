package org.preceptor.app.ui.timeline;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.Track;

/** A track, with the ones that undo and redo lead to. Both lists have the nearest first. */
record History(List<Track> earlier, Track current, List<Track> later) {
  static History startingAt(Track track) {
    return new History(List.of(), track, List.of());
  }

  History edited(Track next) {
    return next.equals(current) ? this : new History(pushed(earlier), next, List.of());
  }

  History undone() {
    return earlier.isEmpty() ? this : new History(popped(earlier), earlier.get(0), pushed(later));
  }

  History redone() {
    return later.isEmpty() ? this : new History(pushed(earlier), later.get(0), popped(later));
  }

  private List<Track> pushed(List<Track> stack) {
    return Stream.concat(Stream.of(current), stack.stream()).toList();
  }

  private static List<Track> popped(List<Track> stack) {
    return stack.stream().skip(1).toList();
  }
}
