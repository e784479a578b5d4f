package org.preceptor.app.jobs;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.TextComparison;
import org.preceptor.inference.api.TrainingCase;

/**
 * Work for a child process, with a frozen copy of all that it needs from the store. People can go
 * on editing while it runs.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "job")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Job.Train.class, name = "train"),
  @JsonSubTypes.Type(value = Job.Analyse.class, name = "analyse"),
  @JsonSubTypes.Type(value = Job.MapHeat.class, name = "heat-maps"),
  @JsonSubTypes.Type(value = Job.CompareTexts.class, name = "compare-texts"),
  @JsonSubTypes.Type(value = Job.ReportDevice.class, name = "device")
})
public sealed interface Job {
  /**
   * Trains a model, and leaves it as the job's result. The fields are those of {@link
   * org.preceptor.inference.api.TrainingRequest}.
   */
  record Train(
      String name,
      ModelKind kind,
      Preset preset,
      Map<String, String> overrides,
      Optional<String> features,
      long seed,
      ModelCard.Scope validFor,
      ProcedureText procedure,
      RatingScale scale,
      List<Example> training,
      List<Example> validation)
      implements Job {}

  /** Runs models on cases, in order. */
  record Analyse(List<Subject> subjects, Hindsight hindsight) implements Job {}

  /** Draws a phase model's heat maps for one case, and leaves a {@link HeatFile} as the result. */
  record MapHeat(CaseVideo video, Path model) implements Job {}

  /** Gives each pair of texts its BERTScore. */
  record CompareTexts(TextComparison texts) implements Job {}

  /** Loads libtorch and says which device it would use. */
  record ReportDevice() implements Job {}

  /** A case to learn from. */
  record Example(
      CaseSource source,
      List<TrainingCase.Span> phases,
      Optional<TrainingCase.Assessment> assessment) {}

  /** A case to analyse, and the folders of the models to run on it. */
  record Subject(CaseSource source, Optional<Path> phaseModel, Optional<Path> reportModel) {}
}
