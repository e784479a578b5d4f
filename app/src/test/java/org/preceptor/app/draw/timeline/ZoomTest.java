package org.preceptor.app.draw.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ZoomTest {
  private static final Viewport SIX_HOURS = Viewport.of(TimeRange.ofSeconds(0, 21_600));
  private static final Box ROOM = new Box(0, 0, 800, 400);

  @Test
  void zoomingKeepsTheMomentUnderThePointerStill() {
    // 5,400 s is a quarter of the way across, before and after.
    assertThat(SIX_HOURS.zoomed(10, Time.ofSeconds(5400)).visible())
        .isEqualTo(TimeRange.ofSeconds(4860, 7020));
  }

  @Test
  void sixHoursZoomDownToTenFramesAndBack() {
    Viewport closest = SIX_HOURS.zoomed(1e9, Time.ofSeconds(10_800));

    assertThat(closest.visible()).isEqualTo(TimeRange.ofSeconds(10_799.8, 10_800.2));
    assertThat(closest.zoomed(1e-9, Time.ofSeconds(10_800))).isEqualTo(SIX_HOURS);
  }

  @Test
  void scrollingStopsAtTheEndAndKeepsItsLength() {
    assertThat(SIX_HOURS.zoomed(6, Time.ZERO).panned(100).visible())
        .isEqualTo(TimeRange.ofSeconds(18_000, 21_600));
  }

  @Test
  void aCaseShorterThanTheClosestZoomIsShownWhole() {
    Viewport oneFrame = Viewport.of(TimeRange.ofSeconds(0, 0.04));

    assertThat(oneFrame.zoomed(2, Time.ZERO).panned(1).withTravel(1)).isEqualTo(oneFrame);
  }

  @Test
  void aMagnifiedPictureKeepsThePointUnderThePointerStill() {
    assertThat(Framing.WHOLE.zoomed(2, 200, 100, 2, ROOM).place(2, ROOM))
        .isEqualTo(new Box(-200, -100, 1600, 800));
  }

  @Test
  void aPictureCannotBeDraggedOutOfViewAndANarrowOneStaysCentred() {
    Framing dragged = Framing.WHOLE.zoomed(1.5, 400, 200, 1, ROOM).panned(900, 900, 1, ROOM);

    assertThat(dragged.place(1, ROOM)).isEqualTo(new Box(100, 0, 600, 600));
  }
}
