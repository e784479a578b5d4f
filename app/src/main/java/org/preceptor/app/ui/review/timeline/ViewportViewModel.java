package org.preceptor.app.ui.review.timeline;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.timeline.Viewport;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Which part of the case the timeline shows, and which part of it is selected. */
final class ViewportViewModel {
  /** A case with neither video nor labels has no length, and a scale needs one. */
  private static final TimeRange NOTHING = TimeRange.ofSeconds(0, 1);

  /** The share of the view that is left behind the playhead when it turns a page. */
  private static final double BEHIND = 0.1;

  final ObjectProperty<Optional<TimeRange>> selection;
  private final ObjectProperty<Viewport> viewport =
      new SimpleObjectProperty<>(Viewport.of(NOTHING));
  private final Playhead playhead;
  private boolean following = true;

  ViewportViewModel(OpenCase openCase, Playhead playhead) {
    this.playhead = playhead;
    selection = openCase.selection();
    openCase
        .work()
        .map(open -> open.map(work -> Map.entry(work.subject().id(), work.duration())))
        .subscribe(
            (was, now) ->
                viewport.set(
                    Viewport.of(
                        now.flatMap(open -> TimeRange.between(Time.ZERO, open.getValue()))
                            .orElse(NOTHING))));
    playhead.position().subscribe((was, now) -> follow(was, now));
  }

  ObservableValue<Viewport> viewport() {
    return viewport;
  }

  void change(UnaryOperator<Viewport> change) {
    viewport.set(change.apply(viewport.get()));
  }

  /** Zooms about the playhead, and brings it into view first if need be. */
  void zoom(double factor) {
    change(
        view ->
            (view.visible().contains(now()) ? view : view.placing(now(), 0.5))
                .zoomed(factor, now()));
  }

  /** Fills the view with the selection, or if it is already filled, with the whole case. */
  void fit() {
    change(
        view ->
            selection
                .get()
                .map(view::framing)
                .filter(framed -> !framed.equals(view))
                .orElseGet(() -> Viewport.of(view.whole())));
  }

  /** The view must hold still under a pointer that is itself moving the playhead. */
  void setFollowing(boolean follows) {
    following = follows;
  }

  /** Starts the selection at the playhead. It runs to the case's end until that is marked too. */
  void markIn() {
    Time end = selection.get().map(TimeRange::end).filter(now()::isBefore).orElse(whole().end());
    selection.set(TimeRange.between(now(), end));
  }

  /** Ends the selection with the frame on show. */
  void markOut() {
    Time end = playhead.frameAfter(now()).min(whole().end());
    Time start = selection.get().map(TimeRange::start).filter(end::isAfter).orElse(Time.ZERO);
    selection.set(TimeRange.between(start, end));
  }

  /** Selects the frames that start within a range. */
  void select(TimeRange range) {
    selection.set(
        TimeRange.between(playhead.frameFrom(range.start()), playhead.frameFrom(range.end())));
  }

  private void follow(Time was, Time now) {
    TimeRange visible = viewport.get().visible();
    if (!following || visible.contains(now)) {
      return;
    }
    if (!playhead.playing().getValue()) {
      change(view -> view.placing(now, 0.5));
    } else if (visible.contains(was)) {
      // Otherwise the rater has scrolled away from the playhead on purpose.
      change(view -> view.placing(now, now.isAfter(was) ? BEHIND : 1 - BEHIND));
    }
  }

  private TimeRange whole() {
    return viewport.get().whole();
  }

  private Time now() {
    return playhead.position().getValue();
  }
}
