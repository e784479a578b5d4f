package org.preceptor.app.workflow.models.analyse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.AnalyseCases.Analysed;
import org.preceptor.app.workflow.models.analyse.AnalysisPlan.Assignment;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Calibration;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Stores an analysis job's results as they arrive. */
final class Findings implements JobRunner.Observer {
  private final Map<String, Assignment> assignments;
  private final Causality hindsight;
  private final Map<String, String> wording;
  private final Optional<Author.Person> guide;
  private final Store store;
  private final KeptFindings kept;
  private final AnalyseCases.Listener listener;
  private final Map<Case, Analysed> analysed = new LinkedHashMap<>();
  private final List<String> failures = new ArrayList<>();

  Findings(AnalysisPlan plan, Project project, AnalyseCases.Listener listener) {
    this.assignments =
        plan.assignments().stream()
            .collect(toMap(each -> each.subject().label().text(), each -> each));
    this.hindsight = plan.hindsight();
    this.wording = plan.wording();
    this.guide = plan.guide();
    this.store = project.store();
    this.kept = new KeptFindings(project);
    this.listener = listener;
  }

  @Override
  public void event(JobEvent event) {
    if (event instanceof JobEvent.TimelineSoFar soFar) {
      about(soFar.caseId(), each -> show(each, soFar.segments()));
    } else if (event instanceof JobEvent.Timeline timeline) {
      about(timeline.caseId(), each -> keep(each, timeline.findings()));
    } else if (event instanceof JobEvent.ReportText piece) {
      about(
          piece.caseId(),
          each ->
              listener.reportText(
                  each.subject(),
                  each.model(ModelTask.REPORTS).orElseThrow().name(),
                  piece.text()));
    } else if (event instanceof JobEvent.Report report) {
      about(report.caseId(), each -> keep(each, report.draft()));
    } else if (event instanceof JobEvent.CaseFailed failure) {
      failures.add(failure.caseId() + ": " + failure.message());
      listener.failed();
    }
  }

  List<Analysed> analysed() {
    return List.copyOf(analysed.values());
  }

  List<String> failures() {
    return List.copyOf(failures);
  }

  /** The store refuses a result if its case was changed meanwhile, which is that case's failure. */
  private void about(String caseId, Consumer<Assignment> action) {
    try {
      action.accept(requireNonNull(assignments.get(caseId), caseId));
    } catch (BadInputException e) {
      failures.add(caseId + ": " + e.getMessage());
    }
  }

  private void show(Assignment assignment, List<PredictedSegment> soFar) {
    listener.timelineSoFar(
        assignment.subject(),
        assignment.model(ModelTask.PHASES).orElseThrow().name(),
        new Track(
            soFar.stream()
                .map(each -> new Segment(each.phase(), rangeOf(each), OptionalDouble.empty()))
                .toList()));
  }

  private static TimeRange rangeOf(PredictedSegment segment) {
    return new TimeRange(new Time(segment.startMicros()), new Time(segment.endMicros()));
  }

  private void keep(Assignment assignment, PhaseFindings findings) {
    Case subject = assignment.subject();
    SavedModel model = assignment.model(ModelTask.PHASES).orElseThrow();
    Author.Model author =
        hindsight == Causality.NONE
            ? Author.Model.online(model.name())
            : new Author.Model(model.name());
    PhaseRun run = guided(subject, findings, run(author, model.card(), findings));
    MarkSet marks =
        findings
            .sightings()
            .map(
                seen ->
                    SeenMarks.of(
                        seen, findings.evidence().orElseThrow().edges(), subject.procedure()))
            .orElse(MarkSet.EMPTY);
    store.inTransaction(
        () -> {
          store.work().save(subject.id(), run);
          if (!marks.equals(store.work().on(subject.id()).marksBy(author))) {
            store.work().save(subject.id(), new AuthoredMarks(author, marks));
          }
          return run;
        });
    kept.keep(subject, author, findings);
    analysed.put(subject, new Analysed(subject, Optional.of(run), Optional.empty()));
    listener.timelineStored(subject, run);
  }

  private static PhaseRun run(Author.Model author, ModelCard card, PhaseFindings findings) {
    // Cross-validation calibrates only the timeline with hindsight.
    Optional<Calibration> calibration =
        Calibration.of(card)
            .filter(any -> findings.warnings().isEmpty())
            .filter(any -> !author.ranOnline() || !card.snapshot().validation().isEmpty());
    List<Segment> segments = new ArrayList<>();
    List<Attention> attention = new ArrayList<>();
    for (PredictedSegment each : findings.segments()) {
      TimeRange range = rangeOf(each);
      OptionalDouble confidence =
          calibration.stream().mapToDouble(fit -> fit.apply(each.confidence())).findAny();
      segments.add(new Segment(each.phase(), range, confidence));
      attention.add(new Attention(range, each.phases(), each.transitions(), each.units()));
    }
    List<String> cautions =
        Stream.concat(findings.warnings().stream(), card.cautions().stream()).toList();
    return new PhaseRun(author, new Track(segments), attention, cautions);
  }

  /** The run redone around the guide's phases, if the guide has marked any on this case. */
  private PhaseRun guided(Case subject, PhaseFindings findings, PhaseRun own) {
    Track marked =
        guide
            .flatMap(rater -> store.work().byPeopleOn(subject.id()).trackBy(rater))
            .orElse(Track.EMPTY);
    if (marked.isEmpty() || findings.evidence().isEmpty()) {
      return own;
    }
    String caution = "It takes a rater's phases as given, so it is not the model's own opinion.";
    return new PhaseRun(
        own.model(),
        new Guidance(findings.evidence().get()).around(marked),
        own.attention(),
        Stream.concat(Stream.of(caution), own.cautions().stream()).toList());
  }

  private void keep(Assignment assignment, ReportDraft draft) {
    Case subject = assignment.subject();
    SavedModel model = assignment.model(ModelTask.REPORTS).orElseThrow();
    DraftReport report = Drafts.of(draft, model, wording, assignment.takeovers());
    store.work().save(subject.id(), report);
    Optional<PhaseRun> timeline =
        Optional.ofNullable(analysed.get(subject)).flatMap(Analysed::timeline);
    analysed.put(subject, new Analysed(subject, timeline, Optional.of(report)));
    listener.reportStored(subject, report);
  }
}
