package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.BeforeEach;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.SteadyFrames;
import org.preceptor.app.ui.kit.UndoHistory;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A case of 4 s with frames of 40 ms, on a timeline 400 pixels wide. */
abstract class OnATimeline extends OnABench {
  static final String FIRST = "Preparation";
  static final String SECOND = "CalotTriangleDissection";
  static final String THIRD = "ClippingCutting";
  static final Author.Model MODEL = new Author.Model("phases-1");

  final SteadyFrames playhead = new SteadyFrames();
  TimelineViewModel edits;
  ViewportViewModel view;
  DragViewModel drag;
  UndoHistory history;
  Case subject;

  @BeforeEach
  final void markTwoPhases() {
    edits = new TimelineViewModel(bench.desk, playhead);
    history = bench.desk.openCase().history();
    view = new ViewportViewModel(bench.desk.openCase(), playhead);
    drag =
        new DragViewModel(
            edits,
            view,
            playhead,
            view.viewport().map(now -> new TimeScale(now.visible(), new Box(0, 0, 400, 30))));
    subject = bench.open(bench.add("one"));
    edits.startPhase(FIRST);
    seek(2);
    edits.startPhase(SECOND);
  }

  /** The model's first boundary lies between two frames, as a real model's may. */
  final void analyse() {
    Track track =
        new Track(
            List.of(
                guess(FIRST, 0, 1.01, 0.95), guess(THIRD, 1.01, 3, 0.8), guess(SECOND, 3, 4, 0.6)));
    bench.store.work().save(subject.id(), new PhaseRun(MODEL, track, List.of()));
    bench.desk.openCase().reload(subject.id());
    bench.settle();
  }

  final void seek(double seconds) {
    playhead.seek(Time.ofSeconds(seconds));
  }

  final AuthoredTrack storedTrack() {
    return bench.stored(subject).authoredBy(Bench.RATER);
  }

  final List<Segment> stored() {
    return storedTrack().track().segments();
  }

  static Segment segment(String phase, double from, double to) {
    return new Segment(phase, TimeRange.ofSeconds(from, to));
  }

  private static Segment guess(String phase, double from, double to, double confidence) {
    return new Segment(phase, TimeRange.ofSeconds(from, to), OptionalDouble.of(confidence));
  }
}
