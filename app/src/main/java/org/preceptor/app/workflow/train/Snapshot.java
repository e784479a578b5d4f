package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.jobs.CaseLabels;
import org.preceptor.app.jobs.CaseSource;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.project.FeatureShelf;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Puts a training plan into the models' terms, which know nothing of the store. */
public final class Snapshot {
  private Snapshot() {}

  static Job.Train of(TrainingPlan plan, FeatureShelf shelf) {
    ModelInputs inputs = new ModelInputs(shelf, plan.features());
    Procedure procedure = plan.procedure();
    Rubric rubric = plan.rubric();
    boolean synthetic =
        Stream.concat(plan.training().stream(), plan.validation().stream())
            .allMatch(work -> work.subject().synthetic());
    return new Job.Train(
        plan.name(),
        plan.kind(),
        plan.preset(),
        plan.overrides(),
        plan.features(),
        plan.seed(),
        new ModelCard.Scope(
            procedure.id(), procedure.version(), rubric.id(), rubric.version(), synthetic),
        text(procedure, furtherUnits(plan)),
        new RatingScale(rubric.itemNames(), rubric.scale().min(), rubric.scale().max()),
        plan.training().stream().map(work -> example(work, plan.kind(), inputs)).toList(),
        plan.validation().stream().map(work -> example(work, plan.kind(), inputs)).toList(),
        plan.parent().map(model -> new TrainingRequest.Parent(model.name(), model.folder())),
        plan.folds().stream()
            .map(fold -> fold.stream().map(each -> each.label().text()).toList())
            .toList(),
        origin(plan));
  }

  /** Only a model that sees can learn a label, and only one that some case has a mark of. */
  private static List<Unit> furtherUnits(TrainingPlan plan) {
    if (plan.kind() != ModelTask.PHASES
        || plan.preset() != Preset.QUICK
        || plan.features().isPresent()) {
      return List.of();
    }
    List<MarkSet> cases = plan.training().stream().map(work -> work.reference().marks()).toList();
    Set<String> marked =
        cases.stream()
            .flatMap(each -> each.marks().stream())
            .map(Mark::label)
            .collect(Collectors.toSet());
    return UnitMarks.further(plan.procedure(), cases).stream()
        .filter(unit -> marked.contains(unit.name()))
        .toList();
  }

  private static RunRecord.Origin origin(TrainingPlan plan) {
    Stream<String> inherited =
        plan.parent().flatMap(model -> RunRecord.in(model.folder())).stream()
            .flatMap(record -> record.origin().learntFrom().stream());
    return new RunRecord.Origin(
        UUID.randomUUID().toString(),
        plan.release().map(release -> release.name() + " " + release.checksum()),
        Stream.concat(inherited, ids(plan.training())).distinct().toList(),
        ids(plan.validation()).toList());
  }

  private static Stream<String> ids(List<CaseWork> works) {
    return works.stream().map(work -> work.subject().id().toString());
  }

  /** Report models get the phases too, as a clip encoder can learn from them. */
  public static Job.Example example(CaseWork work, ModelTask kind, ModelInputs inputs) {
    Reference reference = work.reference();
    List<TimeRange> takeovers = kind == ModelTask.REPORTS ? reference.takeovers() : List.of();
    CaseSource source =
        inputs.exist(work.subject())
            ? inputs.of(work.subject(), takeovers)
            : new CaseLabels(work.subject().label().text(), work.duration().micros());
    Excerpt shown = Excerpt.without(takeovers, new Time(source.durationMicros()));
    List<TrainingCase.Span> phases =
        Track.joining(reference.track().segments()).segments().stream()
            .flatMap(
                segment ->
                    shown.onOwnClock(segment.range()).stream()
                        .map(
                            range ->
                                new TrainingCase.Span(
                                    segment.phase(), range.start().micros(), range.end().micros())))
            .toList();
    Optional<TrainingCase.Assessment> assessment =
        kind == ModelTask.REPORTS
            ? Optional.of(
                new TrainingCase.Assessment(
                    reference.scores(),
                    reference.overall(),
                    ReferenceReport.of(reference, work.subject().rubric().scale())))
            : Optional.empty();
    List<UnitLabels> units =
        kind == ModelTask.PHASES
            ? UnitMarks.of(work.subject().procedure(), reference.marks())
            : List.of();
    return new Job.Example(source, phases, units, assessment);
  }

  public static ProcedureText text(Procedure procedure) {
    return text(procedure, List.of());
  }

  private static ProcedureText text(Procedure procedure, List<Unit> further) {
    return new ProcedureText(
        procedure.phases().stream()
            .map(phase -> new ProcedureText.Phase(phase.id(), phase.description()))
            .toList(),
        procedure.transitions().stream()
            .map(step -> new ProcedureText.Transition(step.from(), step.to(), step.description()))
            .toList(),
        Stream.concat(procedure.units().stream(), further.stream())
            .map(unit -> new ProcedureText.Unit(unit.name(), unit.description(), unit.phases()))
            .toList());
  }
}
