package org.preceptor.app.workflow.models.evaluate;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.Snapshot;
import org.preceptor.app.workflow.train.TrainingCases;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.store.domain.CaseWork;

/** A model held against people's work. Nothing that it makes is stored. */
record ModelTrial(Project project, PretrainedWeights weights, SavedModel model) {

  /** What the model made of each case that it could run on, and of no video if it writes. */
  record Answers(
      Map<CaseWork, PhaseFindings> timelines,
      Map<CaseWork, ReportDraft> drafts,
      StringBuilder zeroedDraft) {}

  /** Why the model cannot be held against a case, whether or not it learnt from it. */
  Optional<String> obstacle(CaseWork work) {
    return TrainingCases.lack(work, model.kind(), inputs())
        .map(lack -> work.subject().label() + " " + lack + ".")
        .or(() -> model.objectionTo(work.subject(), project.store().definitions()));
  }

  Job.Example truth(CaseWork work) {
    return Snapshot.example(work, model.kind(), inputs());
  }

  /** {@code notes} is given a sentence for each case that fails. */
  Answers run(
      List<CaseWork> cases,
      Map<String, String> wording,
      JobControls controls,
      Consumer<String> notes) {
    Map<String, CaseWork> byLabel =
        cases.stream()
            .collect(Collectors.toMap(work -> work.subject().label().text(), work -> work));
    Answers answers =
        new Answers(new LinkedHashMap<>(), new LinkedHashMap<>(), new StringBuilder());
    new ProjectJobs(project, weights)
        .run(
            new Job.Analyse(
                cases.stream().map(this::subject).toList(), Causality.ALLOWED, wording, true),
            model.card().needs(),
            controls,
            new JobRunner.Observer() {
              @Override
              public void event(JobEvent event) {
                if (event instanceof JobEvent.Timeline found) {
                  answers.timelines.put(byLabel.get(found.caseId()), found.findings());
                } else if (event instanceof JobEvent.Report found) {
                  answers.drafts.put(byLabel.get(found.caseId()), found.draft());
                } else if (event instanceof JobEvent.ZeroedDraft zeroed) {
                  answers.zeroedDraft.append(zeroed.text());
                } else if (event instanceof JobEvent.CaseFailed failed) {
                  notes.accept(failed.caseId() + " is left out: " + failed.message());
                }
              }
            });
    return answers;
  }

  private Job.Subject subject(CaseWork work) {
    Optional<Path> folder = Optional.of(model.folder());
    return new Job.Subject(
        truth(work).source(),
        folder.filter(each -> model.kind() == ModelTask.PHASES),
        folder.filter(each -> model.kind() == ModelTask.REPORTS));
  }

  private ModelInputs inputs() {
    return new ModelInputs(project.features(), model.card().features());
  }
}
