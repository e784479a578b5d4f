package org.preceptor.store.domain.teaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ExcerptTest {
  @Test
  void rangesAfterACutMoveUpAndThoseInsideItGo() {
    Excerpt excerpt = Excerpt.without(List.of(TimeRange.ofSeconds(10, 30)), Time.ofSeconds(60));

    assertThat(excerpt.onOwnClock(TimeRange.ofSeconds(5, 40))).hasValue(TimeRange.ofSeconds(5, 20));
    assertThat(excerpt.onOwnClock(TimeRange.ofSeconds(12, 30))).isEmpty();
    assertThat(excerpt.onOwnClock(TimeRange.ofSeconds(50, 99)))
        .hasValue(TimeRange.ofSeconds(30, 40));
  }

  @Property(tries = 200, seed = "3")
  void itHoldsEveryMomentOutsideTheCutsOnceAndInOrder(@ForAll("cuts") List<TimeRange> cuts) {
    Excerpt excerpt = Excerpt.without(cuts, new Time(50));

    assertThat(moments(excerpt.length().micros()).stream().map(excerpt::onCaseClock).toList())
        .isEqualTo(
            moments(50).stream()
                .filter(time -> cuts.stream().noneMatch(cut -> cut.contains(time)))
                .toList());
  }

  @Provide
  Arbitrary<List<TimeRange>> cuts() {
    return Combinators.combine(
            Arbitraries.longs().between(0, 60), Arbitraries.longs().between(1, 20))
        .as((start, length) -> new TimeRange(new Time(start), new Time(start + length)))
        .list()
        .ofMaxSize(5);
  }

  private static List<Time> moments(long count) {
    return LongStream.range(0, count).mapToObj(Time::new).toList();
  }
}
