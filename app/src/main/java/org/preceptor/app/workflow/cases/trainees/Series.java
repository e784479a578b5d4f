package org.preceptor.app.workflow.cases.trainees;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.app.draw.chart.Quartiles;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.timeline.TimeSet;
import org.preceptor.store.text.Plural;

/** One trainee's cases of one procedure under one rubric, in order of time. */
public record Series(List<CaseWork> cases) {
  public Series {
    cases = List.copyOf(cases);
  }

  /** The last case, whose wording and colours the charts take. */
  public Case latest() {
    return cases.get(cases.size() - 1).subject();
  }

  /** Its procedure, its rubric and its size. */
  public String title() {
    return "%s, %s%s (%s)"
        .formatted(
            latest().procedure().name(),
            latest().rubric().name(),
            latest().synthetic() ? ", synthetic" : "",
            Plural.of(cases.size(), "case"));
  }

  /** The last training year that is known. */
  public OptionalInt trainingYear() {
    return cases.stream()
        .flatMapToInt(work -> work.subject().details().trainingYear().stream())
        .reduce((earlier, later) -> later);
  }

  /**
   * The other trainees' cases of the same kind, from any training year or only from the one given.
   */
  public List<CaseWork> cohort(List<Trainee> everybody, OptionalInt year) {
    Optional<String> own = latest().traineeKey();
    return everybody.stream()
        .filter(other -> !own.equals(Optional.of(Names.personKey(other.name()))))
        .flatMap(other -> other.cases().stream())
        .filter(work -> latest().isComparableWith(work.subject()))
        .filter(work -> year.isEmpty() || year.equals(work.subject().details().trainingYear()))
        .toList();
  }

  /** The share that the trainee operated, then the procedure's events and safety checks. */
  public List<Trend> safety(List<CaseWork> cohort) {
    Procedure procedure = latest().procedure();
    List<Trend> trends = new ArrayList<>();
    trends.add(
        new Trend(
            "Operated by the trainee",
            new Trend.Share(),
            cases.stream().map(CaseMeasures::shareOperated).toList(),
            Quartiles.of(
                cohort.stream()
                    .map(CaseMeasures::shareOperated)
                    .flatMapToDouble(OptionalDouble::stream))));
    if (!CaseMeasures.eventLanes(procedure).isEmpty()) {
      trends.add(alone("Events", new Trend.Count(), CaseMeasures::eventCount));
    }
    for (SafetyCheck check : procedure.checks()) {
      trends.add(
          alone(check.name(), new Trend.Outcomes(), work -> CaseMeasures.outcome(work, check)));
    }
    return trends;
  }

  private Trend alone(String title, Trend.Axis axis, Function<CaseWork, OptionalDouble> measure) {
    return new Trend(title, axis, cases.stream().map(measure).toList(), Optional.empty());
  }

  /** The overall rating, and then each item. */
  public List<Trend> scores(List<CaseWork> cohort) {
    Rubric rubric = latest().rubric();
    Trend.Axis axis = new Trend.Points(rubric.scale());
    Measures measures = new Measures(references(cases), references(cohort));
    return Stream.concat(
            Stream.of(measures.trend(rubric.overall().name(), axis, Reference::overall)),
            rubric.itemNames().stream()
                .map(item -> measures.trend(item, axis, reference -> score(reference, item))))
        .toList();
  }

  /**
   * The trainee's own time in each phase, over all of its stretches. A phase that is not marked, or
   * was all a supervisor's, has no value.
   */
  public List<Trend> durations(List<CaseWork> cohort) {
    Procedure procedure = latest().procedure();
    Measures measures = new Measures(references(cases), references(cohort));
    return procedure.phases().stream()
        .map(
            phase ->
                measures.trend(
                    phase.name(),
                    new Trend.Seconds(PhaseLook.of(procedure, phase.id())),
                    reference -> seconds(reference, phase.id())))
        .toList();
  }

  private record Measures(List<Reference> own, List<Reference> others) {
    Trend trend(String title, Trend.Axis axis, Function<Reference, OptionalDouble> measure) {
      return new Trend(
          title,
          axis,
          own.stream().map(measure).toList(),
          Quartiles.of(others.stream().map(measure).flatMapToDouble(OptionalDouble::stream)));
    }
  }

  private static List<Reference> references(List<CaseWork> works) {
    return works.stream().map(CaseWork::reference).toList();
  }

  private static OptionalDouble score(Reference reference, String item) {
    Double points = reference.scores().get(item);
    return points == null ? OptionalDouble.empty() : OptionalDouble.of(points);
  }

  private static OptionalDouble seconds(Reference reference, String phase) {
    TimeSet takeovers = new TimeSet(reference.takeovers());
    return reference.track().segments().stream()
        .filter(segment -> segment.phase().equals(phase))
        .flatMap(segment -> takeovers.gapsIn(segment.range()).stream())
        .mapToDouble(own -> own.length().seconds())
        .reduce(Double::sum);
  }
}
