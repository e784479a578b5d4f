package org.preceptor.app.ui.review.assess;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Time;

class WrittenTimeTest {
  private static final Time TWO_HOURS = Time.ofSeconds(7200);

  @Test
  void timesAreFoundAsPeopleWriteThem() {
    assertThat(WrittenTime.in("At 1:24, (02:05–2:10), 75:02.5 and 1:15:02. 在0:07处", TWO_HOURS))
        .extracting(each -> each.time().seconds())
        .containsExactly(84.0, 125.0, 130.0, 4502.5, 4502.0, 7.0);
  }

  @Test
  void dilutionsRatiosAndTimesPastTheEndAreNotLinks() {
    assertThat(WrittenTime.in("1:1000, 1:200000, 3:1, 1:75, 1234:10, 2:00:01", TWO_HOURS))
        .isEmpty();
  }

  @Test
  void aFieldHoldsOneTimeAndNothingElse() {
    assertThat(WrittenTime.parse(" 1:24 ")).hasValue(Time.ofSeconds(84));
    assertThat(WrittenTime.parse("1:24 or so")).isEmpty();
  }
}
