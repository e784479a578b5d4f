package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.AuthoredTrack;

/** A track, with the ones that undo and redo lead to. Both lists have the nearest first. */
record History(List<AuthoredTrack> earlier, AuthoredTrack current, List<AuthoredTrack> later) {
  static History startingAt(AuthoredTrack track) {
    return new History(List.of(), track, List.of());
  }

  History edited(AuthoredTrack next) {
    return next.equals(current) ? this : new History(pushed(earlier), next, List.of());
  }

  History undone() {
    return earlier.isEmpty() ? this : new History(popped(earlier), earlier.get(0), pushed(later));
  }

  History redone() {
    return later.isEmpty() ? this : new History(pushed(earlier), later.get(0), popped(later));
  }

  private List<AuthoredTrack> pushed(List<AuthoredTrack> stack) {
    return Stream.concat(Stream.of(current), stack.stream()).toList();
  }

  private static List<AuthoredTrack> popped(List<AuthoredTrack> stack) {
    return stack.stream().skip(1).toList();
  }
}
