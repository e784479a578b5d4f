package org.preceptor.app.jobs;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.TextComparison;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.api.UnitLabels;

/**
 * Work for a child process, with a frozen copy of all that it needs from the store. People can go
 * on editing while it runs.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "job")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Job.Train.class, name = "train"),
  @JsonSubTypes.Type(value = Job.MeasurePace.class, name = "pace"),
  @JsonSubTypes.Type(value = Job.Prepare.class, name = "prepare"),
  @JsonSubTypes.Type(value = Job.Analyse.class, name = "analyse"),
  @JsonSubTypes.Type(value = Job.MapHeat.class, name = "heat-maps"),
  @JsonSubTypes.Type(value = Job.CompareScenes.class, name = "compare-scenes"),
  @JsonSubTypes.Type(value = Job.CompareTexts.class, name = "compare-texts"),
  @JsonSubTypes.Type(value = Job.Transcribe.class, name = "transcribe"),
  @JsonSubTypes.Type(value = Job.TakeDictation.class, name = "dictation"),
  @JsonSubTypes.Type(value = Job.CheckDevice.class, name = "check-device"),
  @JsonSubTypes.Type(value = Job.ReportDevice.class, name = "device")
})
public sealed interface Job {
  /** How it would hold a pretrained language model, on an NVIDIA GPU or on the CPU. */
  default MemoryBudget.Use languageUse(boolean onGpu) {
    if (this instanceof Analyse analysis
        && !MemoryBudget.EXACT.equals(analysis.wording().get(MemoryBudget.WEIGHTS))) {
      return onGpu ? MemoryBudget.Use.HALF_DRAFTING : MemoryBudget.Use.COMPACT_DRAFTING;
    }
    return this instanceof Train || this instanceof MeasurePace
        ? MemoryBudget.Use.TRAINING
        : MemoryBudget.Use.DRAFTING;
  }

  /**
   * Trains a model, and leaves it as the job's result. Most fields are those of {@link
   * TrainingRequest}.
   *
   * @param folds to cross-validate, the ids of the training cases that are left out in each round
   */
  record Train(
      String name,
      ModelTask kind,
      Preset preset,
      Map<String, String> overrides,
      Optional<String> features,
      long seed,
      ModelCard.Scope validFor,
      ProcedureText procedure,
      RatingScale scale,
      List<Example> training,
      List<Example> validation,
      Optional<TrainingRequest.Parent> parent,
      List<List<String>> folds,
      RunRecord.Origin origin)
      implements Job {
    /** The same work on other cases, or with other settings. */
    public Train with(Map<String, String> settings, List<Example> taught, List<Example> checked) {
      return with(settings, taught, checked, parent);
    }

    private Train with(
        Map<String, String> settings,
        List<Example> taught,
        List<Example> checked,
        Optional<TrainingRequest.Parent> start) {
      return new Train(
          name, kind, preset, settings, features, seed, validFor, procedure, scale, taught, checked,
          start, folds, origin);
    }

    /** The same work, once its inputs have been found again. */
    public Train relocated(
        UnaryOperator<CaseSource> sources, UnaryOperator<TrainingRequest.Parent> parents) {
      UnaryOperator<List<Example>> found =
          all -> all.stream().map(each -> each.relocated(sources)).toList();
      return with(overrides, found.apply(training), found.apply(validation), parent.map(parents));
    }

    /** The published weights that it builds on. */
    public List<Pretrained> needs() {
      return BaseWeights.of(kind, preset, overrides, features.isPresent()).downloads();
    }

    /** Those of its cases that are given as video. */
    public List<CaseVideo> videos() {
      return Stream.concat(training.stream(), validation.stream())
          .map(Example::source)
          .filter(CaseVideo.class::isInstance)
          .map(CaseVideo.class::cast)
          .toList();
    }

    /** In the models' terms, with each case opened by {@code inputs}. */
    public TrainingRequest request(Function<CaseSource, CaseInput> inputs) {
      Function<List<Example>, List<TrainingCase>> opened =
          all -> all.stream().map(each -> each.opened(inputs)).toList();
      return new TrainingRequest(
          name,
          kind,
          preset,
          overrides,
          features,
          seed,
          validFor,
          procedure,
          scale,
          opened.apply(training),
          opened.apply(validation),
          parent);
    }
  }

  /** Times the device and, if there is a run, a rehearsal of it and some of its decoding. */
  record MeasurePace(Optional<Train> run) implements Job {}

  /** Fills the cache for one of {@code shares} parts of a training job's cases. */
  record Prepare(Train training, int share, int shares) implements Job {}

  /**
   * Runs models on cases, in order.
   *
   * @param wording settings of how report models write that differ from their cards'
   * @param control whether each report model then writes its {@link JobEvent.ZeroedDraft}
   */
  record Analyse(
      List<Subject> subjects, Causality hindsight, Map<String, String> wording, boolean control)
      implements Job {
    /** With no control. */
    public Analyse(List<Subject> subjects, Causality hindsight, Map<String, String> wording) {
      this(subjects, hindsight, wording, false);
    }
  }

  /** Draws a phase model's heat maps for one case, and leaves a {@link HeatFile} as the result. */
  record MapHeat(CaseVideo video, Path model) implements Job {}

  /** Says how unlike the {@code usual} samples of a video each of its samples is. */
  record CompareScenes(CaseVideo video, Rate rate, List<Integer> usual) implements Job {}

  /** Gives each pair of texts its BERTScore. */
  record CompareTexts(TextComparison texts) implements Job {}

  /** Writes down the speech in a sound or video file. */
  record Transcribe(Path sound, Pretrained model, SpeechHints hints) implements Job {}

  /**
   * Keeps a model loaded until it is cancelled, and writes down each {@link SpokenNote} that it is
   * sent.
   */
  record TakeDictation(Pretrained model) implements Job {}

  /** Loads libtorch and says which device it would use. */
  record ReportDevice() implements Job {}

  /** Holds the device to the CPU's results, and times it. */
  record CheckDevice() implements Job {}

  /** A case to learn from. */
  record Example(
      CaseSource source,
      List<TrainingCase.Span> phases,
      List<UnitLabels> units,
      Optional<TrainingCase.Assessment> assessment) {
    Example relocated(UnaryOperator<CaseSource> sources) {
      return new Example(sources.apply(source), phases, units, assessment);
    }

    TrainingCase opened(Function<CaseSource, CaseInput> inputs) {
      return new TrainingCase(source.caseId(), inputs.apply(source), phases, units, assessment);
    }
  }

  /** A case to analyse, and the folders of the models to run on it. */
  record Subject(CaseSource source, Optional<Path> phaseModel, Optional<Path> reportModel) {}
}
