package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.UndoHistory;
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
    UndoHistory history = new UndoHistory(new Notices(), () -> true);
    AtomicReference<AuthoredTrack> current = new AtomicReference<>(START);
    for (Step step : steps) {
      switch (step.operation()) {
        case UNDO -> history.undo();
        case REDO -> history.redo();
        default -> {
          AuthoredTrack next = take(step, current.get());
          history.record("an edit", current.getAndSet(next), next, current::set);
        }
      }
      assertThat(current.get().track().segments().stream())
          .flatMap(Segment::start, Segment::end)
          .isSorted();
    }
    steps.forEach(any -> history.redo());
    AuthoredTrack edited = current.get();

    steps.forEach(any -> history.undo());
    assertThat(current.get()).isEqualTo(START);
    steps.forEach(any -> history.redo());
    assertThat(current.get()).isEqualTo(edited);
  }

  private static AuthoredTrack take(Step step, AuthoredTrack own) {
    Track track = own.track();
    Time time = Time.ofSeconds(step.second());
    TimeRange range =
        TimeRange.ofSeconds(step.second(), Math.min(END, step.second() + step.length()));
    String phase = "p" + step.length() % 3;
    return switch (step.operation()) {
      case START -> own.withTrack(track.startPhase(phase, time, Time.ofSeconds(END)));
      case SET -> own.withTrack(track.set(range, phase));
      case CLEAR -> own.withTrack(track.clear(range));
      case SPLIT -> own.withTrack(track.split(time));
      case MERGE_BACK -> own.withTrack(track.mergeIntoPrevious(time));
      case MERGE_ON -> own.withTrack(track.mergeIntoNext(time));
      case MOVE ->
          own.withTrack(
              track.moveBoundary(
                  track.at(time).map(Segment::end).orElse(time), Time.ofSeconds(step.length())));
      default -> new AuthoredTrack(Bench.RATER, track.adopt(DRAFT, range), Optional.of(MODEL));
    };
  }
}
