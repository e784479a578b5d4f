package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.AuthoredTrack;

/** A track, with the ones that undo and redo lead to. Both lists have the nearest first. */
record TrackHistory(List<AuthoredTrack> earlier, AuthoredTrack current, List<AuthoredTrack> later) {
  static TrackHistory startingAt(AuthoredTrack track) {
    return new TrackHistory(List.of(), track, List.of());
  }

  TrackHistory edited(AuthoredTrack next) {
    return next.equals(current) ? this : new TrackHistory(pushed(earlier), next, List.of());
  }

  TrackHistory undone() {
    return earlier.isEmpty()
        ? this
        : new TrackHistory(popped(earlier), earlier.get(0), pushed(later));
  }

  TrackHistory redone() {
    return later.isEmpty() ? this : new TrackHistory(pushed(earlier), later.get(0), popped(later));
  }

  private List<AuthoredTrack> pushed(List<AuthoredTrack> stack) {
    return Stream.concat(Stream.of(current), stack.stream()).toList();
  }

  private static List<AuthoredTrack> popped(List<AuthoredTrack> stack) {
    return stack.stream().skip(1).toList();
  }
}
