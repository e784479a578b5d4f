package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.review.timeline.DragViewModel.Handles.OWN;

import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class DragViewModelTest extends OnATimeline {
  private TimeRange visible() {
    return view.viewport().getValue().visible();
  }

  @Test
  void aDraggedBoundaryLandsOnAFrameAndIsUndoneInOneStep() {
    playhead.playing.set(true);
    drag.takeHold(OWN, drag.boundaryNear(OWN, 203).orElseThrow());
    drag.moveTo(250);
    drag.moveTo(301);
    drag.release();

    assertThat(stored()).containsExactly(segment(FIRST, 0, 3), segment(SECOND, 3, 4));
    assertThat(playhead.position.get()).isEqualTo(Time.ofSeconds(3));
    assertThat(playhead.playing.get()).isFalse();
    history.undo();
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void aDragAwayFromAnyBoundaryOnlyScrubs() {
    assertThat(drag.boundaryNear(OWN, 100)).isEmpty();
    drag.scrubFrom(100);
    drag.moveTo(300);
    drag.release();

    assertThat(playhead.position.get()).isEqualTo(Time.ofSeconds(3));
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void aBoundaryHeldPastTheEdgeScrollsTheViewAndGoesWithIt() {
    view.zoom(4);
    assertThat(visible()).isEqualTo(TimeRange.ofSeconds(1.5, 2.5));

    drag.takeHold(OWN, Time.ofSeconds(2));
    // 80 pixels into the edge's zone moves one view a second.
    drag.moveTo(464);
    drag.linger(0.5);
    drag.release();

    assertThat(visible()).isEqualTo(TimeRange.ofSeconds(2, 3));
    assertThat(stored()).containsExactly(segment(FIRST, 0, 3), segment(SECOND, 3, 4));
  }

  @Test
  void aRangeCanBeDraggedOutBackwards() {
    drag.selectFrom(301);
    drag.moveTo(99);
    drag.release();

    assertThat(bench.desk.openCase().selection().get()).contains(TimeRange.ofSeconds(1, 3));
  }

  @Test
  void playingTurnsThePageUnlessTheRaterHasScrolledAway() {
    view.zoom(4);
    playhead.playing.set(true);
    seek(2.6);
    assertThat(visible()).isEqualTo(TimeRange.ofSeconds(2.5, 3.5));

    view.change(now -> now.withTravel(0));
    seek(2.64);
    assertThat(visible()).isEqualTo(TimeRange.ofSeconds(0, 1));
  }
}
