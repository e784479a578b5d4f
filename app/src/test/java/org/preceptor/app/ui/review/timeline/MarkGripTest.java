package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class MarkGripTest {
  /** Ten pixels a second. */
  private static final TimeScale SCALE =
      new TimeScale(TimeRange.ofSeconds(0, 40), new Box(0, 0, 400, 16));

  private static final LaneLabel BLEEDING = new LaneLabel(Lane.EVENTS, "Bleeding");
  private static final Mark MOMENT = Mark.at(BLEEDING, Time.ofSeconds(5));
  private static final Mark STRETCH = Mark.over(BLEEDING, TimeRange.ofSeconds(10, 20));

  @Test
  void aMomentMovesWholeAndAStretchByOneEndWhichNeverPassesTheOther() {
    assertThat(near(53).orElseThrow().movedTo(Time.ofSeconds(30)))
        .hasValue(Mark.at(BLEEDING, Time.ofSeconds(30)));
    assertThat(near(198).orElseThrow().movedTo(Time.ofSeconds(30)))
        .hasValue(Mark.over(BLEEDING, TimeRange.ofSeconds(10, 30)));
    assertThat(near(102).orElseThrow().movedTo(Time.ofSeconds(30))).isEmpty();
    assertThat(near(150)).isEmpty();
  }

  private static Optional<MarkGrip> near(double x) {
    return MarkGrip.near(Stream.of(MOMENT, STRETCH), SCALE, x);
  }
}
