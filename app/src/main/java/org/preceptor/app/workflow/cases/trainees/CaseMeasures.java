package org.preceptor.app.workflow.cases.trainees;

import java.util.List;
import java.util.OptionalDouble;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** What one case says of safety and independence. Where nobody looked, it says nothing. */
final class CaseMeasures {
  private CaseMeasures() {}

  /**
   * The percentage of the case outside takeovers. With none marked it is 100 only if the trainee
   * was rated as leading, since otherwise nobody may have marked who operated.
   */
  static OptionalDouble shareOperated(CaseWork work) {
    List<TimeRange> takeovers = work.reference().takeovers();
    if (takeovers.isEmpty()) {
      boolean led =
          CurvePoint.of(work)
              .autonomy()
              .filter(level -> level.compareTo(Autonomy.Level.PASSIVE_HELP) >= 0)
              .isPresent();
      return led ? OptionalDouble.of(100) : OptionalDouble.empty();
    }
    return TimeRange.between(Time.ZERO, work.duration()).stream()
        .mapToDouble(all -> 100 * (1 - share(new TimeSet(takeovers), all)))
        .findFirst();
  }

  /** The marks in those of its procedure's lanes that take a severity. */
  static MarkSet events(CaseWork work) {
    MarkSet all = work.reference().marks();
    return MarkSet.of(
        eventLanes(work.subject().procedure()).stream().map(lane -> all.in(lane.id())).toList());
  }

  static List<Lane> eventLanes(Procedure procedure) {
    return procedure.lanes().stream().filter(Lane::takesSeverity).toList();
  }

  /** It is zero only if the whole case was looked through for them. */
  static OptionalDouble eventCount(CaseWork work) {
    MarkSet events = events(work);
    boolean looked =
        TimeRange.between(Time.ZERO, work.duration())
            .filter(all -> share(events.lookedThrough(), all) >= Reference.WHOLE)
            .isPresent();
    return looked || !events.marks().isEmpty()
        ? OptionalDouble.of(events.marks().size())
        : OptionalDouble.empty();
  }

  /** The raters' middle outcome, or the lesser of two, by its place in {@link Trend#OUTCOMES}. */
  static OptionalDouble outcome(CaseWork work, SafetyCheck check) {
    double[] given =
        work.assessments().stream()
            .flatMap(each -> each.debrief().rating(check.id()).outcome().stream())
            .mapToDouble(Trend.OUTCOMES::indexOf)
            .sorted()
            .toArray();
    return given.length == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(given[(given.length - 1) / 2]);
  }

  private static double share(TimeSet time, TimeRange all) {
    return 1 - new TimeSet(time.gapsIn(all)).length().seconds() / all.length().seconds();
  }
}
