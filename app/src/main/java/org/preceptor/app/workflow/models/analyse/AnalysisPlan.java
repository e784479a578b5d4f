package org.preceptor.app.workflow.models.analyse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Which model runs on which case.
 *
 * @param notes why some kinds of model run on none of some procedure's cases
 * @param passedOver a sentence for each case that was asked for by name and cannot be analysed
 */
public record AnalysisPlan(
    List<Assignment> assignments,
    Causality hindsight,
    Map<String, String> wording,
    Optional<Author.Person> guide,
    List<String> notes,
    List<String> passedOver) {
  /** A case, and at least one model that is valid for it. */
  record Assignment(Case subject, Map<ModelTask, SavedModel> models, List<TimeRange> takeovers) {
    Optional<SavedModel> model(ModelTask kind) {
      return Optional.ofNullable(models.get(kind));
    }

    /** Models that take the same input share a subject, so that a video is opened once. */
    private Stream<Job.Subject> subjects(Project project) {

      return models.values().stream()
          .map(model -> model.card().features())
          .distinct()
          .map(features -> new ModelInputs(project.features(), features))
          .map(
              inputs ->
                  new Job.Subject(
                      inputs.of(subject, takeovers),
                      folder(ModelTask.PHASES, inputs),
                      folder(ModelTask.REPORTS, inputs)));
    }

    private Optional<Path> folder(ModelTask kind, ModelInputs inputs) {
      return model(kind)
          .filter(model -> model.card().features().equals(inputs.features()))
          .map(SavedModel::folder);
    }
  }

  /** Refuses a request that would analyse nothing, or that pairs a case with the wrong model. */
  public static AnalysisPlan of(AnalysisRequest request, Project project) {
    return new AnalysisPlanner(request, project)
        .plan(request.cases().orElseGet(project.store().cases()::all));
  }

  Job.Analyse job(Project project) {
    return new Job.Analyse(
        assignments.stream().flatMap(each -> each.subjects(project)).toList(), hindsight, wording);
  }

  List<SavedModel> models() {
    return assignments.stream()
        .flatMap(each -> each.models().values().stream())
        .distinct()
        .toList();
  }

  List<Pretrained> needs() {
    return models().stream().flatMap(model -> model.card().needs().stream()).toList();
  }
}
