package org.preceptor.app.drill;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.timeline.TimeRange;

/** The synthetic truth of what is in view: flags on every frame, and boxes twice a second. */
final class TrueMarks {
  private static final int RATE = Simulation.FRAMES_PER_SECOND;

  /** A box is a square of about a ring's size. */
  private static final double SIDE = 2 * Grip.RING_RADIUS;

  private TrueMarks() {}

  static MarkSet of(List<Scene> scenes, Procedure procedure) {
    List<Mark> marks = new ArrayList<>();
    List<Coverage> coverage = new ArrayList<>();
    List<TimeRange> whole = List.of(TimeRange.ofSeconds(0, (double) scenes.size() / RATE));
    List<TimeRange> boxed =
        IntStream.range(0, scenes.size())
            .filter(TrueMarks::isBoxed)
            .mapToObj(TrueMarks::shown)
            .toList();
    for (Unit unit : procedure.units()) {
      LaneLabel what = procedure.laneLabel(unit.name()).orElseThrow();
      List<TimeRange> seen = new ArrayList<>();
      for (int frame = 0; frame < scenes.size(); frame++) {
        Optional<Point> place = VisibleUnits.at(scenes, frame).of(unit.name());
        if (place.isPresent()) {
          seen.add(shown(frame));
          if (isBoxed(frame)) {
            marks.add(Mark.over(what, shown(frame)).withBox(around(place.get())));
          }
        }
      }
      TimeRange.union(seen).forEach(run -> marks.add(Mark.over(what, run)));
      coverage.add(Coverage.of(what, Mark.Layer.FLAGS, whole));
      coverage.add(Coverage.of(what, Mark.Layer.BOXES, boxed));
    }
    return new MarkSet(marks, coverage);
  }

  /** The middle frame of each half second. */
  private static boolean isBoxed(int frame) {
    return frame % RATE == RATE / 4 || frame % RATE == 3 * RATE / 4;
  }

  private static TimeRange shown(int frame) {
    return TimeRange.ofSeconds((double) frame / RATE, (frame + 1.0) / RATE);
  }

  private static BoundingBox around(Point place) {
    Point2D centre = Camera.project(place);
    return BoundingBox.clipped(
        (centre.getX() - SIDE / 2) / Camera.WIDTH,
        (centre.getY() - SIDE / 2) / Camera.HEIGHT,
        SIDE / Camera.WIDTH,
        SIDE / Camera.HEIGHT);
  }
}
