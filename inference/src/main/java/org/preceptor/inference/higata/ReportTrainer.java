package org.preceptor.inference.higata;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.Reel;
import org.preceptor.inference.metrics.ScorePairs;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.train.Cards;
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.EncoderLesson;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.PhaseLabels;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.Trainer;

/** Trains a report model: its clip encoder, its decoder as text, the adapter, then LoRA. */
public final class ReportTrainer implements Trainer {
  private static final String INSTRUCTION = "Assess the skill shown in this video.";

  private final TrainingRequest request;
  private final Storage storage;
  private final Split<TrainingCase> cases;
  private final ScoreSheet sheet;
  private final WordTokenizer tokenizer;
  private final Settings settings;
  private final ReportRecipe recipe;

  /** Refuses wrong settings, or a request with nothing to learn from, before any work is done. */
  public ReportTrainer(TrainingRequest request, Storage storage) {
    this.request = request;
    this.storage = storage;
    this.cases =
        Split.of(request)
            .filter(one -> one.assessment().filter(a -> !a.report().isBlank()).isPresent());
    if (cases.training().isEmpty()) {
      throw new RefusedException("No training case has an assessment. Score some cases first.");
    }
    List<TrainingCase.Assessment> taught = cases.map(ReportTrainer::assessment).training();
    Stream<String> reports = taught.stream().map(TrainingCase.Assessment::report);
    this.sheet = ScoreSheet.of(request.scale(), taught);
    this.tokenizer =
        WordTokenizer.learn(
            Stream.concat(Stream.of(INSTRUCTION), reports).toList(), ReportRecipe.VOCABULARY_LIMIT);
    this.settings = new Settings(request.overrides());
    this.recipe = ReportRecipe.read(settings, taught.size(), tokenizer.size());

    settings.refuseUnknown();
  }

  @Override
  public ModelCard train(Path folder, Course course, Monitor monitor) {
    var language = new ReportDrafter.Language(INSTRUCTION, tokenizer.pieces(), sheet);
    try (Scope scope = Scope.open();
        var model = new ReportDrafter(Parameters.fresh(), recipe, language, storage)) {
      Split<Watched> watched = cases.map(monitor.part(0, 0.1), this::watch);
      EncoderLesson.teach(
          model.encoder(),
          model.encoderWeights(),
          recipe.lesson(),
          watched.map(Watched::material),
          request.procedure().phases().size(),
          course,
          monitor.part(0.1, 0.65));
      Split<ReportStages.Example> examples =
          watched.map(monitor.part(0.65, 0.7), (one, part) -> example(model, one, part));
      model.network().prepare(examples.map(ReportStages.Example::features).training());

      ReportStages stages = new ReportStages(model.network(), recipe, examples, course);
      stages.learnToWrite(monitor.part(0.7, 0.8));
      stages.learnToWatch(monitor.part(0.8, 0.95));
      stages.polish(monitor.part(0.95, 1));

      model.save(folder);
      return Cards.describe(
          request,
          cases,
          settings,
          List.of(),
          metrics(model.network(), examples.validation()),
          List.of(
              "Its wording comes only from the reports that it learnt from, so a draft can repeat"
                  + " their sentences and mention things that did not happen."));
    }
  }

  private record Watched(EncoderLesson.Material material, String report) {}

  private Watched watch(TrainingCase one, Monitor monitor) {
    Sampling sampling = recipe.clips().sampling();
    return new Watched(
        new EncoderLesson.Material(
            Reel.of(Inputs.footage(one.input()), sampling, storage.cache(), monitor),
            PhaseLabels.of(one, request.procedure(), sampling.rate()),
            sheet.row(assessment(one))),
        assessment(one).report());
  }

  private ReportStages.Example example(ReportDrafter model, Watched one, Monitor monitor) {
    IntStream words = Arrays.stream(tokenizer.encode(one.report())).limit(recipe.maxTokens());
    return new ReportStages.Example(
        storage.features(one.material().reel(), model.encoder(), monitor),
        one.material().scores(),
        IntStream.concat(words, IntStream.of(WordTokenizer.END)).toArray());
  }

  private Map<String, Double> metrics(HiGata network, List<ReportStages.Example> validation) {
    ScorePairs overall = new ScorePairs();
    ScorePairs items = new ScorePairs();
    for (ReportStages.Example example : validation) {
      float[] row =
          Scope.tidy(() -> network.scores(network.prefix(List.of(example.features())))).toFloats();
      sheet
          .overall(example.scores())
          .ifPresent(t -> overall.add(t, sheet.overall(row).orElseThrow()));
      Map<String, Double> predicted = sheet.items(row);
      sheet
          .items(example.scores())
          .forEach((item, truth) -> items.add(truth, Objects.requireNonNull(predicted.get(item))));
    }
    Map<String, Double> metrics = new TreeMap<>();
    overall.spearman().ifPresent(value -> metrics.put("overallSpearman", value));
    overall.meanAbsoluteError().ifPresent(value -> metrics.put("overallError", value));
    items.meanAbsoluteError().ifPresent(value -> metrics.put("itemError", value));
    return metrics;
  }

  private static TrainingCase.Assessment assessment(TrainingCase one) {
    return one.assessment().orElseThrow();
  }
}
