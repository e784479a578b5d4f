package org.preceptor.app.workflow.models.analyse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.inference.api.Sightings;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Turns what a model saw into its marks: a stretch for each time that a unit stays in view. */
final class SeenMarks {
  private SeenMarks() {}

  /** {@code edges} are those of the samples. A unit that no lane has gets no marks. */
  static MarkSet of(Sightings sightings, long[] edges, Procedure procedure) {
    List<Mark> marks = new ArrayList<>();
    List<Coverage> looked = new ArrayList<>();
    for (int unit = 0; unit < sightings.units().size(); unit++) {
      List<TimeRange> inView = new ArrayList<>();
      for (int sample = 0; sample < sightings.samples(); sample++) {
        if (sightings.of(unit, sample).inView()) {
          range(edges, sample, sample + 1).ifPresent(inView::add);
        }
      }
      procedure
          .laneLabel(sightings.units().get(unit))
          .ifPresent(
              label -> {
                TimeRange.union(inView).forEach(range -> marks.add(Mark.over(label, range)));
                looked.add(
                    Coverage.of(
                        label,
                        Mark.Layer.FLAGS,
                        range(edges, 0, edges.length - 1).stream().toList()));
              });
    }
    return new MarkSet(marks, looked);
  }

  private static Optional<TimeRange> range(long[] edges, int from, int to) {
    return TimeRange.between(new Time(edges[from]), new Time(edges[to]));
  }
}
