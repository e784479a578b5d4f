package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class TrackHistoryTest {
  private static final int END = 30;
  private static final Author.Model MODEL = new Author.Model("m");
  private static final Track DRAFT =
      Track.EMPTY.set(TimeRange.ofSeconds(2, 20), "p0").set(TimeRange.ofSeconds(9, END), "p1");
  private static final AuthoredTrack START =
      new AuthoredTrack(Bench.RATER, Track.EMPTY.set(TimeRange.ofSeconds(5, 25), "p2"));

  enum Operation {
    START,
    SET,
    CLEAR,
    SPLIT,
    MERGE_BACK,
    MERGE_ON,
    MOVE,
    ADOPT,
    UNDO,
    REDO
  }

  record Step(Operation operation, int second, int length) {}

  @Provide
  Arbitrary<Step> steps() {
    return Combinators.combine(
            Arbitraries.of(Operation.class),
            Arbitraries.integers().between(0, END - 1),
            Arbitraries.integers().between(1, END))
        .as(Step::new);
  }

  @Property(seed = "1", tries = 500)
  void anySequenceOfEditsUndoneRestoresTheTrackAndSegmentsNeverOverlap(
      @ForAll @Size(max = 40) List<@From("steps") Step> steps) {
    TrackHistory history = TrackHistory.startingAt(START);
    for (Step step : steps) {
      history = take(step, history);
      assertThat(history.current().track().segments().stream())
          .flatMap(Segment::start, Segment::end)
          .isSorted();
    }
    TrackHistory edited = history;

    for (int i = 0; i < edited.earlier().size(); i++) {
      history = history.undone();
    }
    assertThat(history.current()).isEqualTo(START);
    for (int i = 0; i < edited.earlier().size(); i++) {
      history = history.redone();
    }
    assertThat(history).isEqualTo(edited);
  }

  private static TrackHistory take(Step step, TrackHistory history) {
    Track track = history.current().track();
    Time time = Time.ofSeconds(step.second());
    TimeRange range =
        TimeRange.ofSeconds(step.second(), Math.min(END, step.second() + step.length()));
    String phase = "p" + step.length() % 3;
    Function<Track, TrackHistory> edit = next -> history.edited(history.current().withTrack(next));
    return switch (step.operation()) {
      case START -> edit.apply(track.startPhase(phase, time, Time.ofSeconds(END)));
      case SET -> edit.apply(track.set(range, phase));
      case CLEAR -> edit.apply(track.clear(range));
      case SPLIT -> edit.apply(track.split(time));
      case MERGE_BACK -> edit.apply(track.mergeIntoPrevious(time));
      case MERGE_ON -> edit.apply(track.mergeIntoNext(time));
      case MOVE ->
          edit.apply(
              track.moveBoundary(
                  track.at(time).map(Segment::end).orElse(time), Time.ofSeconds(step.length())));
      case ADOPT ->
          history.edited(
              new AuthoredTrack(Bench.RATER, track.adopt(DRAFT, range), Optional.of(MODEL)));
      case UNDO -> history.undone();
      case REDO -> history.redone();
    };
  }
}
