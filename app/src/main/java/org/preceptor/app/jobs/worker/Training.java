package org.preceptor.app.jobs.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.CaseScore;
import org.preceptor.app.jobs.Fold;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingEvent;

/** One sitting of a training job: any rounds of cross-validation, and then the model itself. */
final class Training {
  private final Engine engine;
  private final JobFolder folder;
  private final Consumer<JobEvent> events;
  private final Sources sources;
  private final Map<String, Double> marks = new TreeMap<>();
  private final DoubleSummaryStatistics guesses = new DoubleSummaryStatistics();
  private final Job.Train job;
  private final PhaseFigures phases;
  private long steps;
  private long restored;

  Training(
      Engine engine, JobFolder folder, Consumer<JobEvent> events, Sources sources, Job.Train job) {
    this.job = job;
    this.phases = new PhaseFigures(job.procedure());
    this.engine = engine;
    this.folder = folder;
    this.events = events;
    this.sources = sources;
  }

  void run(Monitor monitor) throws IOException {
    if (Files.isDirectory(folder.result())) {
      return;
    }
    List<Fold> folds = Fold.of(job);
    for (int round = 1; round <= folds.size(); round++) {
      Monitor share = monitor.share(round - 1, folds.size() + 1);
      String heading = "Trial %d of %d: ".formatted(round, folds.size());
      runFold(folds.get(round - 1), round, (what, done) -> share.progress(heading + what, done));
    }
    ModelCard card = train(job, 0, monitor.share(folds.size(), folds.size() + 1));
    guess(job.training(), job.validation());
    checkUnits(monitor);
    withFindings(card).write(folder.scratch());
    record().writeInto(folder.scratch());
    Files.move(folder.scratch(), folder.result(), StandardCopyOption.ATOMIC_MOVE);
  }

  private ModelCard train(Job.Train part, int round, Monitor monitor) throws IOException {
    Folders.discard(folder.scratch());
    RunDirectory directory =
        new RunDirectory(
            Optional.of(folder.checkpoints().resolve("round-" + round)), news -> tell(round, news));
    return engine.train(
        part.request(sources::openTraineesPart),
        Files.createDirectories(folder.scratch()),
        directory,
        monitor);
  }

  private void tell(int round, TrainingEvent news) {
    if (news instanceof TrainingEvent.Began began) {
      restored += began.restored();
    } else if (news instanceof TrainingEvent.Finished finished) {
      steps += finished.steps();
    }
    events.accept(new JobEvent.Learning(round, news));
  }

  private void runFold(Fold fold, int round, Monitor monitor) throws IOException {
    train(fold.job(), round, monitor.part(0, 0.95));
    Monitor marking = (what, done) -> monitor.progress("Marking the cases left out", 0.95);
    if (fold.job().kind() == ModelTask.PHASES) {
      try (PhaseModel model = engine.openPhaseModel(folder.scratch())) {
        mark(
            fold,
            (truth, input) -> {
              PhaseFindings findings = model.recognise(input, Causality.ALLOWED, marking);
              phases.addTimeline(truth, findings);
              findings
                  .sightings()
                  .ifPresent(seen -> phases.addUnits(fold.job().training(), truth, seen));
              return CaseScore.of(truth, findings);
            });
      }
    } else {
      try (ReportModel model = engine.openReportModel(folder.scratch(), Map.of())) {
        mark(fold, (truth, input) -> CaseScore.of(truth, model.draft(input, piece -> {}, marking)));
      }
    }
    guess(fold.job().training(), fold.leftOut());
  }

  /** The trainer has measured the validation cases' phases, but not their units. */
  private void checkUnits(Monitor monitor) {
    List<Job.Example> marked =
        job.validation().stream().filter(each -> !each.units().isEmpty()).toList();
    if (marked.isEmpty()) {
      return;
    }
    Monitor marking = (what, done) -> monitor.progress("Marking the cases held out", 1);
    try (PhaseModel model = engine.openPhaseModel(folder.scratch())) {
      for (Job.Example truth : marked) {
        model
            .recognise(sources.open(truth.source()), Causality.ALLOWED, marking)
            .sightings()
            .ifPresent(seen -> phases.addUnits(job.training(), truth, seen));
      }
    }
  }

  private void mark(Fold fold, BiFunction<Job.Example, CaseInput, OptionalDouble> marker) {
    for (Job.Example truth : fold.leftOut()) {
      marker
          .apply(truth, sources.openTraineesPart(truth.source()))
          .ifPresent(mark -> marks.put(CaseScore.key(truth), mark));
    }
  }

  private void guess(List<Job.Example> known, List<Job.Example> unseen) {
    for (Job.Example truth : unseen) {
      if (job.kind() == ModelTask.PHASES) {
        phases.addGuess(known, truth);
      } else {
        CaseScore.ofTheMeanRating(known, truth).ifPresent(guesses);
      }
    }
  }

  /** A model that is not usable yet says so beside all its output. */
  private ModelCard withFindings(ModelCard card) {
    Map<String, Double> figures = new TreeMap<>(card.metrics());
    List<String> cautions = new ArrayList<>(card.cautions());
    if (card.kind() == ModelTask.PHASES) {
      figures.putAll(phases.figures());
      // By number, since a case's id can name a patient.
      List<Double> each =
          job.training().stream()
              .flatMap(one -> Stream.ofNullable(marks.get(CaseScore.key(one))))
              .toList();
      IntStream.range(0, each.size())
          .forEach(index -> figures.put(ModelReadiness.LEFT_OUT + (index + 1), each.get(index)));
    }
    if (guesses.getCount() > 0) {
      figures.put(ModelReadiness.figure(ModelReadiness.GUESSED, card.kind()), guesses.getAverage());
    }
    if (!marks.isEmpty()) {
      figures.put(
          ModelReadiness.figure(ModelReadiness.CROSS_VALIDATED, card.kind()),
          marks.values().stream().collect(Collectors.averagingDouble(mark -> mark)));
      cautions.remove(ModelCard.UNCHECKED);
    }
    if (ModelReadiness.of(card.withFindings(figures, cautions)).grade()
        == ModelReadiness.Grade.NOT_YET) {
      cautions.add("It did poorly on cases that it did not learn from, and is not usable yet.");
    }
    return card.withFindings(figures, cautions);
  }

  private RunRecord record() throws IOException {
    DeviceReport device = engine.device();
    return new RunRecord(
        job.origin(),
        ThisProcess.versions(device),
        device.name(),
        device.threads(),
        steps,
        restored,
        ThisProcess.seconds(),
        ThisProcess.peakMemory(),
        marks,
        RunRecord.checksumsIn(folder.scratch()));
  }
}
