package org.preceptor.app.ui.review.timeline;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.draw.timeline.Viewport;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** What a pressed pointer does on the timeline: it scrubs, selects, or moves a boundary. */
final class DragViewModel {
  /** Whose boundaries a row lets the pointer take hold of. */
  enum Handles {
    NONE,
    OWN,
    DRAFT
  }

  private static final double GRIP_PIXELS = 6;

  /** The view scrolls when a drag comes this near its edge, and faster the further it goes. */
  private static final double EDGE_PIXELS = 16;

  private static final double PIXELS_FOR_A_VIEW_A_SECOND = 80;

  private final TimelineViewModel edits;
  private final ViewportViewModel view;
  private final Playhead playhead;
  private final ObservableValue<TimeScale> scale;
  private Consumer<Time> onMove = time -> {};
  private Runnable onRelease = () -> {};
  private OptionalDouble pointer = OptionalDouble.empty();

  DragViewModel(
      TimelineViewModel edits,
      ViewportViewModel view,
      Playhead playhead,
      ObservableValue<TimeScale> scale) {
    this.edits = edits;
    this.view = view;
    this.playhead = playhead;
    this.scale = scale;
  }

  /** The boundary that a pointer at {@code x} is close enough to take hold of. */
  Optional<Time> boundaryNear(Handles handles, double x) {
    Optional<Time> nearest =
        switch (handles) {
          case NONE -> Optional.empty();
          case OWN -> edits.boundaryNearest(timeAt(x));
          case DRAFT -> edits.draftBoundaryNearest(timeAt(x));
        };
    return nearest
        .filter(boundary -> Math.abs(scale.getValue().x(boundary) - x) <= GRIP_PIXELS)
        .filter(boundary -> edits.isEditable());
  }

  /** The time that a pointer means on the rater's lane, where a moment is thinner than a pixel. */
  Time ownTimeAt(double x) {
    Time time = playhead.snap(timeAt(x));
    Track own = edits.track().getValue();
    return TimeRange.between(timeAt(x - 2 * GRIP_PIXELS), timeAt(x + 2 * GRIP_PIXELS))
        .filter(any -> own.at(time).isEmpty())
        .flatMap(
            near ->
                own.within(near).stream().map(Segment::start).filter(near::contains).findFirst())
        .orElse(time);
  }

  void scrubFrom(double x) {
    begin(playhead::seek, () -> {});
    playhead.seek(timeAt(x));
  }

  void selectFrom(double x) {
    Time anchor = playhead.snap(timeAt(x));
    begin(
        time -> {
          Time other = playhead.snap(time);
          view.selection.set(TimeRange.between(anchor.min(other), anchor.max(other)));
          playhead.seek(time);
        },
        () -> {});
  }

  /** The picture follows, so that the rater sees the frame on which the phase will start. */
  void takeHold(Handles handles, Time boundary) {
    playhead.pause();
    Track drafted = edits.drafted();
    begin(
        time ->
            playhead.seek(
                handles == Handles.DRAFT
                    ? edits.tryMovingDraft(drafted, boundary, time)
                    : edits.tryMoving(boundary, time)),
        edits::keepMove);
    playhead.seek(boundary);
  }

  void moveTo(double x) {
    pointer = OptionalDouble.of(x);
    onMove.accept(timeAt(x));
  }

  /** Lets time pass, in which a drag that rests at an edge scrolls the view and carries on. */
  void linger(double seconds) {
    if (pointer.isEmpty()) {
      return;
    }
    double x = pointer.getAsDouble();
    Box box = scale.getValue().box();
    double beyond =
        Math.max(0, x - box.right() + EDGE_PIXELS) + Math.min(0, x - box.x() - EDGE_PIXELS);
    Viewport before = view.viewport().getValue();
    view.change(now -> now.panned(seconds * beyond / PIXELS_FOR_A_VIEW_A_SECOND));
    if (!view.viewport().getValue().equals(before)) {
      moveTo(x);
    }
  }

  void release() {
    onRelease.run();
    begin(time -> {}, () -> {});
    view.setFollowing(true);
  }

  void begin(Consumer<Time> move, Runnable release) {
    onMove = move;
    onRelease = release;
    pointer = OptionalDouble.empty();
    view.setFollowing(false);
  }

  private Time timeAt(double x) {
    return scale.getValue().timeAt(x);
  }
}
