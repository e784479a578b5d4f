package org.preceptor.app.workflow.benchmark.release;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Marks as a release's lines of JSON have them. Times are in seconds. */
final class MarkRecords {
  private MarkRecords() {}

  /** With no end it is a moment, and with no sides it has no box. */
  record Marked(
      String lane,
      String label,
      double start,
      OptionalDouble end,
      OptionalDouble x,
      OptionalDouble y,
      OptionalDouble width,
      OptionalDouble height,
      Optional<String> severity,
      Optional<String> note,
      List<Drawn> drawing,
      boolean assisted) {
    static List<Marked> in(MarkSet marks, Naming naming) {
      return marks.marks().stream().map(mark -> of(mark, naming)).toList();
    }

    private static Marked of(Mark mark, Naming naming) {
      MarkDetail detail = mark.detail();
      return new Marked(
          mark.lane(),
          mark.label(),
          mark.start().seconds(),
          number(mark.end(), Time::seconds),
          number(mark.box(), BoundingBox::x),
          number(mark.box(), BoundingBox::y),
          number(mark.box(), BoundingBox::width),
          number(mark.box(), BoundingBox::height),
          detail.severity().map(ReleaseRecord::word),
          detail.note().map(naming::within),
          Drawn.in(detail.drawing(), naming),
          detail.begunFrom().isPresent());
    }
  }

  /** Time in which no mark of a label means that it is absent. */
  record Looked(String lane, String label, String layer, double start, double end) {
    static List<Looked> in(MarkSet marks) {
      return marks.coverage().stream()
          .flatMap(looked -> looked.ranges().stream().map(range -> of(looked, range)))
          .toList();
    }

    private static Looked of(Coverage looked, TimeRange range) {
      return new Looked(
          looked.lane(),
          looked.label(),
          ReleaseRecord.word(looked.layer()),
          range.start().seconds(),
          range.end().seconds());
    }
  }

  record Takeover(double start, double end) {
    static List<Takeover> in(List<TimeRange> ranges) {
      return ranges.stream()
          .map(range -> new Takeover(range.start().seconds(), range.end().seconds()))
          .toList();
    }
  }

  record Drawn(double time, String tool, List<Spot> path, String text) {
    static List<Drawn> in(List<Stroke> strokes, Naming naming) {
      return strokes.stream()
          .map(
              each ->
                  new Drawn(
                      each.moment().seconds(),
                      ReleaseRecord.word(each.tool()),
                      each.path(),
                      naming.within(each.text())))
          .toList();
    }
  }

  /** One rater's own. Their comments go with their assessment. */
  record OfRater(String rater, List<Marked> marks, List<Looked> looked, List<Takeover> takeovers) {
    static List<OfRater> in(CaseWork work, Naming naming) {
      return work.marks().stream()
          .filter(each -> !each.marks().equals(each.marks().in(Lane.COMMENTS)))
          .map(
              each ->
                  new OfRater(
                      naming.of(each.author()),
                      Marked.in(each.marks().withoutFeedback(), naming),
                      Looked.in(each.marks().withoutFeedback()),
                      Takeover.in(each.marks().takeovers())))
          .toList();
    }
  }

  private static <T> OptionalDouble number(Optional<T> whole, ToDoubleFunction<T> part) {
    return whole.stream().mapToDouble(part).findFirst();
  }
}
