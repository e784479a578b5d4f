package org.preceptor.store.domain.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.preceptor.store.domain.timeline.Alignment.Side.LEFT;
import static org.preceptor.store.domain.timeline.Alignment.Side.RIGHT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.timeline.Alignment.Pacing;
import org.preceptor.store.domain.timeline.Alignment.Side;
import org.preceptor.store.domain.timeline.Alignment.Step;

class AlignmentTest {
  private final Alignment alignment =
      Alignment.of(
          new Track(List.of(segment("a", 0, 10), segment("b", 10, 14), segment("c", 14, 16))),
          new Track(List.of(segment("a", 1, 6), segment("c", 8, 16))));

  @Test
  void aStepLastsAsLongAsItsLongerSide() {
    assertThat(alignment.steps())
        .extracting(Step::phase, Step::span, step -> step.ranges().keySet())
        .containsExactly(
            tuple("a", TimeRange.ofSeconds(0, 10), Set.of(LEFT, RIGHT)),
            tuple("b", TimeRange.ofSeconds(10, 14), Set.of(LEFT)),
            tuple("c", TimeRange.ofSeconds(14, 22), Set.of(LEFT, RIGHT)));
  }

  @Test
  void theShorterSideIsSlowedWhenLockedAndWaitsAtItsOwnSpeed() {
    // 8 s into a step of 10 is 4 s into the right's 5, which start at 1.
    assertThat(alignment.momentOf(RIGHT, Time.ofSeconds(8), Pacing.LOCKED))
        .isEqualTo(Time.ofSeconds(5));
    assertThat(alignment.momentOf(RIGHT, Time.ofSeconds(3), Pacing.OWN_SPEED))
        .isEqualTo(Time.ofSeconds(4));
    assertThat(alignment.momentOf(RIGHT, Time.ofSeconds(8), Pacing.OWN_SPEED))
        .isEqualTo(new Time(5_999_999));
  }

  @Test
  void aSideWaitsThroughAPhaseThatItLacks() {
    assertThat(alignment.momentOf(RIGHT, Time.ofSeconds(12), Pacing.LOCKED))
        .isEqualTo(new Time(5_999_999));
    assertThat(alignment.momentOf(LEFT, Time.ofSeconds(12), Pacing.LOCKED))
        .isEqualTo(Time.ofSeconds(12));
  }

  @Test
  void aPhaseIsPairedWithItsLongVisitAndNotWithAFlicker() {
    Alignment paired =
        Alignment.of(
            new Track(List.of(segment("b", 0, 1), segment("a", 1, 2), segment("b", 2, 30))),
            new Track(List.of(segment("b", 0, 20))));
    assertThat(paired.steps().get(2).ranges())
        .isEqualTo(Map.of(LEFT, TimeRange.ofSeconds(2, 30), RIGHT, TimeRange.ofSeconds(0, 20)));
  }

  @Test
  void repeatedPhasesArePairedTurnByTurnHoweverLongEachTurnTakes() {
    Alignment paired =
        Alignment.of(
            new Track(
                List.of(
                    segment("a", 0, 9),
                    segment("b", 9, 18),
                    segment("a", 18, 20),
                    segment("b", 20, 22))),
            new Track(
                List.of(
                    segment("a", 0, 2),
                    segment("b", 2, 4),
                    segment("a", 4, 13),
                    segment("b", 13, 22))));

    assertThat(paired.steps()).hasSize(4).allMatch(step -> step.ranges().size() == 2);
  }

  @Test
  void aCaseWithFewerTurnsIsPairedWithTheFirstTurnsOfTheOther() {
    Alignment paired =
        Alignment.of(
            new Track(
                List.of(
                    segment("a", 0, 3),
                    segment("b", 3, 6),
                    segment("a", 6, 10),
                    segment("b", 10, 14))),
            new Track(List.of(segment("a", 0, 4), segment("b", 4, 8))));

    assertThat(paired.steps()).extracting(step -> step.ranges().size()).containsExactly(2, 2, 1, 1);
  }

  @Test
  void twoFlickersDoNotOutweighOneRealVisit() {
    Alignment paired =
        Alignment.of(
            new Track(
                List.of(segment("a", 0, 500), segment("b", 500, 501), segment("c", 501, 502))),
            new Track(List.of(segment("b", 0, 1), segment("c", 1, 2), segment("a", 2, 500))));

    assertThat(paired.steps())
        .filteredOn(step -> step.ranges().size() == 2)
        .extracting(Step::phase)
        .containsExactly("a");
  }

  @Property(tries = 200, seed = "8")
  void everyVisitIsPlayedOnceInOrderAndBothSidesEnterAStepTogether(
      @ForAll("tracks") Track left, @ForAll("tracks") Track right, @ForAll Pacing pacing) {
    Alignment any = Alignment.of(left, right);
    for (Side side : Side.values()) {
      assertThat(
              any.steps().stream()
                  .flatMap(
                      step ->
                          step.of(side).stream().map(range -> new Segment(step.phase(), range))))
          .containsExactlyElementsOf((side == LEFT ? left : right).visits());
      for (Step step : any.steps()) {
        step.of(side)
            .ifPresent(
                range -> {
                  assertThat(any.momentOf(side, step.span().start(), pacing))
                      .isEqualTo(range.start());
                  assertThat(any.momentOf(side, step.span().last(), pacing).micros())
                      .isBetween(range.last().micros() - 1, range.last().micros());
                });
      }
    }
  }

  @Provide
  Arbitrary<Track> tracks() {
    return Combinators.combine(
            Arbitraries.of("a", "b", "c", "d"), Arbitraries.longs().between(1, 90_000_000))
        .as(Map::entry)
        .list()
        .ofMinSize(1)
        .ofMaxSize(9)
        .map(
            phases -> {
              List<Segment> segments = new ArrayList<>();
              Time start = Time.ZERO;
              for (Map.Entry<String, Long> phase : phases) {
                Time end = start.plus(new Time(phase.getValue()));
                segments.add(new Segment(phase.getKey(), new TimeRange(start, end)));
                start = end;
              }
              return new Track(segments);
            });
  }

  private static Segment segment(String phase, double start, double end) {
    return new Segment(phase, TimeRange.ofSeconds(start, end));
  }
}
