package org.preceptor.store.domain.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class UncertainStretchTest {
  private static final Track MODEL =
      track(guess("a", 0, 10, 0.99), guess("b", 10, 20, 0.7), guess("c", 20, 30, 0.4));

  private static Segment guess(String phase, int from, int to, double confidence) {
    return new Segment(phase, TimeRange.ofSeconds(from, to), OptionalDouble.of(confidence));
  }

  @Test
  void withNoLabelsTheLeastSureSegmentComesFirstAndSureOnesNever() {
    assertThat(UncertainStretch.between(MODEL, Track.EMPTY))
        .extracting(UncertainStretch::range)
        .containsExactly(TimeRange.ofSeconds(20, 30), TimeRange.ofSeconds(10, 20));
  }

  @Test
  void disagreementsComeBeforeUncertaintyWithTheLongestFirst() {
    Track rater = track(segment("c", 0, 2), segment("a", 2, 15), segment("b", 15, 20));

    assertThat(UncertainStretch.between(MODEL, rater))
        .extracting(UncertainStretch::range)
        .containsExactly(
            TimeRange.ofSeconds(10, 15), TimeRange.ofSeconds(0, 2), TimeRange.ofSeconds(20, 30));
  }

  @Test
  void aBoundaryAFewFramesOffIsNoDisagreement() {
    Track rater = track(new Segment("a", TimeRange.ofSeconds(0, 10.2)));

    assertThat(UncertainStretch.between(MODEL, rater)).allMatch(doubt -> doubt.marked().isEmpty());
  }
}
