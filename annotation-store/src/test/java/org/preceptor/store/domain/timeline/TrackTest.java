package org.preceptor.store.domain.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.preceptor.store.domain.Samples.segment;
import static org.preceptor.store.domain.Samples.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TrackTest {
  private static final int END = 24;
  private static final Track TWO = track(segment("a", 0, 10), segment("b", 10, 20));

  enum Operation {
    SET,
    CLEAR,
    START,
    RELABEL,
    MOVE
  }

  record Edit(Operation operation, int first, int second, String phase) {}

  @Provide
  Arbitrary<List<Edit>> edits() {
    return Combinators.combine(
            Arbitraries.of(Operation.class), Arbitraries.integers().between(0, END - 1),
            Arbitraries.integers().between(0, END), Arbitraries.of("a", "b", "c"))
        .as(Edit::new)
        .list()
        .ofMaxSize(25);
  }

  @Property(seed = "1", tries = 500)
  void editsAgreeWithPaintingAnArrayOfSeconds(@ForAll("edits") List<Edit> edits) {
    Track track = Track.EMPTY;
    String[] seconds = new String[END];
    for (Edit edit : edits) {
      track = apply(track, edit);
      paint(seconds, edit);
      assertThat(track).isEqualTo(runsOf(seconds));
      for (int second = 0; second < END; second++) {
        assertThat(track.at(at(second)).map(Segment::phase).orElse(null))
            .isEqualTo(seconds[second]);
      }
    }
  }

  @Test
  void aBoundaryBelongsToTheLaterSegment() {
    assertThat(TWO.at(at(10))).contains(segment("b", 10, 20));
    assertThat(TWO.at(at(20))).isEmpty();
  }

  @Test
  void startingAPhaseLeavesLaterSegmentsAlone() {
    assertThat(TWO.startPhase("c", at(4), at(30)))
        .isEqualTo(track(segment("a", 0, 4), segment("c", 4, 10), segment("b", 10, 20)));
  }

  @Test
  void aBoundaryDraggedPastItsNeighbourRemovesTheSegmentBetween() {
    assertThat(TWO.moveBoundary(at(10), at(25))).isEqualTo(track(segment("a", 0, 20)));
  }

  @Test
  void aSplitOutlivesEditsElsewhereAndCanBeDragged() {
    Track split = relabel(TWO.split(at(4)), at(15), "c").moveBoundary(at(4), at(6));

    assertThat(split.segments())
        .containsExactly(segment("a", 0, 6), segment("a", 6, 10), segment("c", 10, 20));
    assertThat(split.mergeIntoPrevious(at(7)).segments())
        .containsExactly(segment("a", 0, 10), segment("c", 10, 20));
  }

  @Test
  void mergingTakesTheNeighboursPhaseAndClosesAGap() {
    Track gapped = track(segment("a", 0, 5), segment("b", 10, 20));

    assertThat(gapped.mergeIntoPrevious(at(12))).isEqualTo(track(segment("a", 0, 20)));
    assertThat(gapped.mergeIntoNext(at(2))).isEqualTo(track(segment("b", 0, 20)));
    assertThat(gapped.mergeIntoPrevious(at(2))).isEqualTo(gapped);
    assertThat(gapped.mergeIntoNext(at(7))).isEqualTo(gapped);
  }

  @Test
  void adoptingPartOfATrackLeavesTheRestAndDropsConfidences() {
    Track model =
        track(
            new Segment("a", TimeRange.ofSeconds(0, 12), OptionalDouble.of(0.9)),
            new Segment("c", TimeRange.ofSeconds(12, 20), OptionalDouble.of(0.6)));

    assertThat(TWO.adopt(model, TimeRange.ofSeconds(8, 15)).segments())
        .containsExactly(segment("a", 0, 12), segment("c", 12, 15), segment("b", 15, 20));
  }

  @Test
  void aSegmentThatOnlyTouchesARangeIsNotWithinIt() {
    assertThat(TWO.within(TimeRange.ofSeconds(2, 10))).containsExactly(segment("a", 0, 10));
    assertThat(TWO.within(TimeRange.ofSeconds(10, 30))).containsExactly(segment("b", 10, 20));
    assertThat(TWO.within(TimeRange.ofSeconds(9, 11))).hasSize(2);
    assertThat(TWO.within(TimeRange.ofSeconds(20, 30))).isEmpty();
  }

  @Test
  void overlappingSegmentsAreRefused() {
    assertThatThrownBy(() -> track(segment("a", 0, 10), segment("b", 9, 20)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void durationsAddUpAPhaseThatRecurs() {
    assertThat(TWO.set(TimeRange.ofSeconds(25, 28), "a").durations())
        .containsExactly(entry("a", at(13)), entry("b", at(10)));
  }

  private static Track apply(Track track, Edit edit) {
    Optional<TimeRange> range = TimeRange.between(at(edit.first()), at(edit.second()));
    return switch (edit.operation()) {
      case SET -> range.map(each -> track.set(each, edit.phase())).orElse(track);
      case CLEAR -> range.map(track::clear).orElse(track);
      case START -> track.startPhase(edit.phase(), at(edit.first()), at(END));
      case RELABEL -> relabel(track, at(edit.first()), edit.phase());
      case MOVE -> track.moveBoundary(at(edit.first()), at(edit.second()));
    };
  }

  private static void paint(String[] seconds, Edit edit) {
    int at = edit.first();
    String before = at == 0 ? null : seconds[at - 1];
    String here = seconds[at];
    switch (edit.operation()) {
      case SET -> Arrays.fill(seconds, at, Math.max(at, edit.second()), edit.phase());
      case CLEAR -> Arrays.fill(seconds, at, Math.max(at, edit.second()), null);
      case START -> Arrays.fill(seconds, at, runEnd(seconds, at), edit.phase());
      case RELABEL ->
          Arrays.fill(
              seconds,
              runStart(seconds, at),
              runEnd(seconds, at),
              here == null ? null : edit.phase());
      case MOVE -> {
        if (!Objects.equals(before, here) && edit.second() >= at) {
          Arrays.fill(seconds, at, Math.min(edit.second(), runEnd(seconds, at)), before);
        } else if (!Objects.equals(before, here)) {
          Arrays.fill(seconds, Math.max(edit.second(), runStart(seconds, at - 1)), at, here);
        }
      }
    }
  }

  private static int runStart(String[] seconds, int at) {
    return at > 0 && Objects.equals(seconds[at - 1], seconds[at]) ? runStart(seconds, at - 1) : at;
  }

  private static int runEnd(String[] seconds, int at) {
    return at + 1 < END && Objects.equals(seconds[at + 1], seconds[at])
        ? runEnd(seconds, at + 1)
        : at + 1;
  }

  private static Track runsOf(String[] seconds) {
    List<Segment> runs = new ArrayList<>();
    for (int start = 0; start < END; start = runEnd(seconds, start)) {
      if (seconds[start] != null) {
        runs.add(segment(seconds[start], start, runEnd(seconds, start)));
      }
    }
    return new Track(runs);
  }

  private static Time at(int second) {
    return Time.ofSeconds(second);
  }

  /** As the timeline does it, by setting the whole of the segment that holds {@code time}. */
  private static Track relabel(Track track, Time time, String phase) {
    return track.at(time).map(segment -> track.set(segment.range(), phase)).orElse(track);
  }
}
