package org.preceptor.app.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.Box;
import org.preceptor.app.draw.TimeScale;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.TimeRange;
import org.preceptor.store.domain.Track;

class TimelineViewModelTest extends OnABench {
  private static final String FIRST = "Preparation";
  private static final String SECOND = "CalotTriangleDissection";

  /** The video's 4 s, at 100 pixels a second. */
  private static final TimeScale SCALE =
      new TimeScale(TimeRange.ofSeconds(0, 4), new Box(0, 0, 400, 30));

  private final Frames playhead = new Frames();
  private TimelineViewModel model;
  private Case subject;

  /** A playhead on frames of 40 ms. */
  private static final class Frames implements Playhead {
    final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);
    final ObjectProperty<Boolean> ready = new SimpleObjectProperty<>(true);

    @Override
    public ObservableValue<Time> position() {
      return position;
    }

    @Override
    public ObservableValue<Boolean> ready() {
      return ready;
    }

    @Override
    public void seek(Time time) {
      position.set(snap(time));
    }

    @Override
    public Time snap(Time time) {
      return new Time(Math.round(time.micros() / 40_000.0) * 40_000);
    }
  }

  @BeforeEach
  void markTwoPhases() {
    model = new TimelineViewModel(bench.desk.openCase(), playhead);
    subject = bench.open(bench.add("one"));
    model.startPhase(FIRST);
    playhead.seek(Time.ofSeconds(2));
    model.startPhase(SECOND);
  }

  private List<Segment> stored() {
    return bench.stored(subject).trackBy(RATER).orElseThrow().segments();
  }

  private static Segment segment(String phase, double from, double to) {
    return new Segment(phase, TimeRange.ofSeconds(from, to));
  }

  @Test
  void aPhaseRunsFromThePlayheadToTheEndAndIsSavedAtOnce() {
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void aDraggedBoundaryLandsOnAFrameAndIsUndoneInOneStep() {
    model.press(203, SCALE);
    model.dragTo(Time.ofSeconds(2.5));
    model.dragTo(Time.ofSeconds(3.01));
    model.release();

    assertThat(stored()).containsExactly(segment(FIRST, 0, 3), segment(SECOND, 3, 4));
    assertThat(playhead.position.get()).isEqualTo(Time.ofSeconds(3));
    model.undo();
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void aDragAwayFromAnyBoundaryOnlyScrubs() {
    model.press(100, SCALE);
    model.dragTo(Time.ofSeconds(3));
    model.release();

    assertThat(playhead.position.get()).isEqualTo(Time.ofSeconds(3));
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void relabellingAndClearingActOnTheWholeSegment() {
    model.relabel(Time.ofSeconds(3), "ClippingCutting");
    model.clear(Time.ofSeconds(1));

    assertThat(stored()).containsExactly(segment("ClippingCutting", 2, 4));
  }

  @Test
  void nothingIsMarkedUntilFrameTimesAreKnown() {
    playhead.ready.set(false);
    model.clear(Time.ZERO);

    assertThat(stored()).hasSize(2);
  }

  @Test
  void undoNeverReachesIntoAnotherCase() {
    Case other = bench.open(bench.add("two"));
    model.undo();

    assertThat(bench.stored(other).tracks()).isEmpty();
    assertThat(stored()).hasSize(2);
  }

  @Test
  void anotherRaterStartsFromAnEmptyTrack() {
    bench.desk.rater().set(new Author.Person("rater-b"));
    bench.settle();

    assertThat(model.track().getValue()).isEqualTo(Track.EMPTY);
    assertThat(stored()).hasSize(2);
  }
}
