package org.preceptor.app.jobs.worker;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.store.domain.BadInputException;

/** Runs models on one case after another, and announces each result as soon as it has it. */
final class Analysis implements AutoCloseable {
  /** Roughly the share of an analysis that goes on the pictures. */
  private static final double WATCHING = 0.8;

  private final Engine engine;
  private final Consumer<JobEvent> events;
  private final Sources sources;
  private final Job.Analyse job;
  private final Map<Path, PhaseModel> phaseModels = new HashMap<>();
  private final Map<Path, ReportModel> reportModels = new HashMap<>();

  Analysis(Engine engine, Consumer<JobEvent> events, Sources sources, Job.Analyse job) {
    this.engine = engine;
    this.events = events;
    this.sources = sources;
    this.job = job;
  }

  /** A bad model refuses the whole job before it starts. A bad video fails only its own case. */
  void run(Monitor monitor) {
    List<Job.Subject> subjects = job.subjects();
    for (Job.Subject subject : subjects) {
      monitor.progress("Loading the models", 0);
      subject.phaseModel().ifPresent(this::phaseModel);
      subject.reportModel().ifPresent(this::reportModel);
    }
    double total = subjects.stream().mapToLong(each -> each.source().durationMicros()).sum();
    long done = 0;
    for (Job.Subject subject : subjects) {
      String caseId = subject.source().caseId();
      long after = done + subject.source().durationMicros();
      Monitor part = monitor.part(done / total, after / total);
      try {
        analyse(subject, (activity, fraction) -> part.progress(caseId + ": " + activity, fraction));
      } catch (BadInputException | RefusedException e) {
        events.accept(new JobEvent.CaseFailed(caseId, Objects.toString(e.getMessage())));
      }
      done = after;
    }
    if (job.control()) {
      reportModels
          .values()
          .forEach(model -> events.accept(new JobEvent.ZeroedDraft(model.zeroedDraft(monitor))));
    }
  }

  @Override
  public void close() {
    phaseModels.values().forEach(PhaseModel::close);
    reportModels.values().forEach(ReportModel::close);
  }

  private void analyse(Job.Subject subject, Monitor whole) {
    String caseId = subject.source().caseId();
    CaseInput input = sources.open(subject.source());
    Monitor monitor = watchOnce(subject, input, whole);
    double split = subject.phaseModel().isEmpty() ? 0 : subject.reportModel().isEmpty() ? 1 : 0.5;
    if (subject.phaseModel().isPresent()) {
      PhaseFindings findings =
          phaseModel(subject.phaseModel().get())
              .recognise(
                  input,
                  job.hindsight(),
                  soFar -> events.accept(new JobEvent.TimelineSoFar(caseId, soFar)),
                  monitor.part(0, split));
      events.accept(
          new JobEvent.Timeline(
              caseId, input instanceof VideoFootage video ? video.snapped(findings) : findings));
    }
    if (subject.reportModel().isPresent()) {
      ReportModel model = reportModel(subject.reportModel().get());
      Consumer<String> stream =
          model.withholds()
              ? text -> {}
              : text -> events.accept(new JobEvent.ReportText(caseId, text));
      ReportDraft draft = model.draft(Sources.traineesPart(input), stream, monitor.part(split, 1));
      events.accept(new JobEvent.Report(caseId, draft));
    }
  }

  /**
   * Where both models see the same video, shows it to them together. Returns what is left to do.
   */
  private Monitor watchOnce(Job.Subject subject, CaseInput input, Monitor monitor) {
    if (input instanceof VideoFootage footage
        && !footage.hasTakeovers()
        && subject.phaseModel().isPresent()
        && subject.reportModel().isPresent()
        && engine.watch(
            footage,
            phaseModel(subject.phaseModel().get()),
            reportModel(subject.reportModel().get()),
            monitor.part(0, WATCHING))) {
      return monitor.part(WATCHING, 1);
    }
    return monitor;
  }

  private PhaseModel phaseModel(Path folder) {
    return phaseModels.computeIfAbsent(folder, engine::openPhaseModel);
  }

  private ReportModel reportModel(Path folder) {
    return reportModels.computeIfAbsent(
        folder, model -> engine.openReportModel(model, job.wording()));
  }
}
