package org.preceptor.app.ui.review.player;

import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.store.api.SettingStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.timeline.Time;

/** Keeps the rater's place in the case that is being watched. */
final class Bookmark {
  private final Desk desk;
  private final SettingStore settings;
  private Optional<CaseId> wanted = Optional.empty();

  /** Empty until the old place has been read, so that leaving sooner does not overwrite it. */
  private Optional<Time> kept = Optional.empty();

  Bookmark(Desk desk) {
    this.desk = desk;
    settings = desk.project().store().settings();
  }

  /** Turns to a case, and tells {@code resume} where it was left. */
  void turnTo(Optional<CaseId> next, Consumer<Time> resume) {
    wanted = next;
    kept = Optional.empty();
    Author.Person rater = desk.rater().get();
    Consumer<Time> arrive =
        time -> {
          if (wanted.equals(next)) {
            kept = Optional.of(time);
            resume.accept(time);
          }
        };
    next.ifPresent(id -> desk.services().inOrder().call(() -> settings.leftAt(id, rater), arrive));
    next.ifPresent(id -> desk.services().inOrder().run(() -> settings.setLastCase(rater, id)));
  }

  void keep(Time time) {
    if (wanted.isPresent() && kept.filter(old -> !old.equals(time)).isPresent()) {
      kept = Optional.of(time);
      CaseId id = wanted.get();
      Author.Person rater = desk.rater().get();
      desk.services().inOrder().run(() -> settings.setLeftAt(id, rater, time));
    }
  }
}
