package org.preceptor.app.workflow.project.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.timeline.TimeRange.ofSeconds;

import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Track;

class DrillResultTest {
  @Test
  void accuracyIsTheShareOfLabelledTimeThatGotItsTruePhase() {
    Track truth = Track.EMPTY.set(ofSeconds(0, 4), "A").set(ofSeconds(6, 10), "B");
    Track predicted = Track.EMPTY.set(ofSeconds(0, 8), "A").set(ofSeconds(8, 10), "B");

    // 4 s of A and 2 s of B are right, of the 8 s that are labelled.
    assertThat(DrillResult.accuracy(truth, predicted)).isEqualTo(0.75);
  }
}
