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
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.Fold;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.Marks;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.jobs.Verdict;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.Logbook;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.TrainingEvent;

/** One sitting of a training job: any rounds of cross-validation, and then the model itself. */
final class Training {
  private final Engine engine;
  private final JobFolder folder;
  private final Consumer<JobEvent> events;
  private final Sources sources;
  private final Map<String, Double> marks = new TreeMap<>();
  private final DoubleSummaryStatistics guesses = new DoubleSummaryStatistics();
  private long steps;
  private long restored;

  Training(Engine engine, JobFolder folder, Consumer<JobEvent> events, Sources sources) {
    this.engine = engine;
    this.folder = folder;
    this.events = events;
    this.sources = sources;
  }

  void run(Job.Train job, Monitor monitor) throws IOException {
    if (Files.isDirectory(folder.result())) {
      return;
    }
    List<Fold> folds = Fold.of(job);
    for (int round = 1; round <= folds.size(); round++) {
      Monitor share = monitor.share(round - 1, folds.size() + 1);
      String heading = "Trial %d of %d: ".formatted(round, folds.size());
      tryOut(folds.get(round - 1), round, (what, done) -> share.progress(heading + what, done));
    }
    ModelCard card = train(job, 0, monitor.share(folds.size(), folds.size() + 1));
    guess(job, job.validation());
    withFindings(card).write(folder.scratch());
    record(job).writeInto(folder.scratch());
    Files.move(folder.scratch(), folder.result(), StandardCopyOption.ATOMIC_MOVE);
  }

  private ModelCard train(Job.Train job, int round, Monitor monitor) throws IOException {
    Folders.discard(folder.scratch());
    Logbook logbook =
        new Logbook(
            Optional.of(folder.checkpoints().resolve("round-" + round)), news -> tell(round, news));
    return engine.train(
        job.request(sources::openTraineesPart),
        Files.createDirectories(folder.scratch()),
        logbook,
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

  private void tryOut(Fold fold, int round, Monitor monitor) throws IOException {
    train(fold.job(), round, monitor.part(0, 0.95));
    Monitor marking = (what, done) -> monitor.progress("Marking the cases left out", 0.95);
    if (fold.job().kind() == ModelKind.PHASES) {
      try (PhaseModel model = engine.openPhaseModel(folder.scratch())) {
        mark(
            fold,
            (truth, input) -> Marks.of(truth, model.recognise(input, Hindsight.ALLOWED, marking)));
      }
    } else {
      try (ReportModel model = engine.openReportModel(folder.scratch(), Map.of())) {
        mark(fold, (truth, input) -> Marks.of(truth, model.draft(input, piece -> {}, marking)));
      }
    }
    guess(fold.job(), fold.leftOut());
  }

  private void mark(Fold fold, BiFunction<Job.Example, CaseInput, OptionalDouble> marker) {
    for (Job.Example truth : fold.leftOut()) {
      marker
          .apply(truth, sources.openTraineesPart(truth.source()))
          .ifPresent(mark -> marks.put(Marks.key(truth), mark));
    }
  }

  private void guess(Job.Train job, List<Job.Example> unseen) {
    unseen.forEach(truth -> Marks.ofAGuess(job.kind(), job.training(), truth).ifPresent(guesses));
  }

  /** A model that is not usable yet says so beside all its output. */
  private ModelCard withFindings(ModelCard card) {
    Map<String, Double> figures = new TreeMap<>(card.metrics());
    List<String> cautions = new ArrayList<>(card.cautions());
    if (guesses.getCount() > 0) {
      figures.put(Verdict.figure(Verdict.GUESSED, card.kind()), guesses.getAverage());
    }
    if (!marks.isEmpty()) {
      figures.put(
          Verdict.figure(Verdict.CROSS_VALIDATED, card.kind()),
          marks.values().stream().collect(Collectors.averagingDouble(mark -> mark)));
      cautions.remove(ModelCard.UNCHECKED);
    }
    if (Verdict.of(card.withFindings(figures, cautions)).grade() == Verdict.Grade.NOT_YET) {
      cautions.add("It did poorly on cases that it did not learn from, and is not usable yet.");
    }
    return card.withFindings(figures, cautions);
  }

  private RunRecord record(Job.Train job) {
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
        marks);
  }
}
