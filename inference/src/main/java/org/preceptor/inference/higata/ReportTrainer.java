package org.preceptor.inference.higata;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.Timings;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.text.PretrainedLanguage;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.train.EncoderPretraining;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.ModelCards;
import org.preceptor.inference.train.NetworkSize;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.Trainer;
import org.preceptor.inference.train.TrainingLoop;
import org.preceptor.inference.weights.Loaded;

/** Trains a report model: any networks of its own, then the adapter and LoRA; then checks it. */
public final class ReportTrainer implements Trainer {
  /** What a clip encoder usually sees of each second: DINOv2 takes one picture of 224 by 126. */
  private static final int PIXELS_A_SECOND = 224 * 126;

  /** The same for a phase model that sees. */
  private static final int PHASE_PIXELS_A_SECOND = 252 * 196;

  private static final double CHARACTERS_PER_TOKEN = 4.5;

  /**
   * Writing reads every weight from memory for each token, so it is this much slower than reading.
   */
  private static final int PASSES_TO_WRITE = 10;

  private final TrainingRequest request;
  private final Storage storage;
  private final BaseWeights baseWeights;
  private final TrainValidation<TrainingCase> cases;
  private final ScoreVector sheet;
  private final Hyperparameters settings;
  private final ReportRecipe recipe;

  /** Refuses wrong settings, or a request with nothing to learn from, before any work is done. */
  public ReportTrainer(TrainingRequest request, Storage storage) {
    boolean imported = request.features().isPresent();
    this.request = request;
    this.storage = storage;
    this.baseWeights = BaseWeights.ofReports(request.preset(), request.overrides(), imported);
    this.cases =
        TrainValidation.of(request)
            .filter(one -> one.assessment().filter(a -> !a.report().isBlank()).isPresent());
    if (cases.training().isEmpty()) {
      throw new RefusedException("No training case has an assessment. Score some cases first.");
    }
    this.sheet = ScoreVector.of(request.scale(), cases.map(ReportTrainer::assessment).training());
    this.settings = Hyperparameters.of(request);
    this.recipe =
        ReportRecipe.read(
            settings,
            request.preset(),
            ReportRecipe.Source.of(baseWeights.frames(), imported),
            cases.training().size());
    baseWeights.frames().ifPresent(origin -> settings.record(BaseWeights.CLIPS, origin.label()));
    baseWeights.text().ifPresent(origin -> settings.record(BaseWeights.LANGUAGE, origin.label()));
    settings.refuseUnknown();
  }

  @Override
  public RunOutline outline() {
    NetworkSize encoder =
        baseWeights
            .frames()
            .map(
                origin ->
                    NetworkSize.of(
                        origin,
                        origin instanceof BaseWeights.Seeing
                            ? PHASE_PIXELS_A_SECOND
                            : PIXELS_A_SECOND))
            .orElse(new NetworkSize(0, 0));
    double seconds =
        cases.all().stream().mapToDouble(one -> one.input().durationMicros() / 1e6).sum();
    NetworkSize language =
        new NetworkSize(
            baseWeights.text().map(ReportTrainer::languageWeights).orElse(0L),
            PromptedDecoder.USUAL_PROMPT_TOKENS + reportTokens());
    // A frozen decoder's backward pass has no weights to serve, so it does as much as the forward.
    double passes =
        2 * (reportsRead(recipe.stages().adapter()) + reportsRead(recipe.stages().lora()))
            + PASSES_TO_WRITE * Math.min(cases.validation().size(), ReportValidation.MOST_DRAFTS);
    return new RunOutline(
        settings.declared(),
        new RunOutline.Workload(
            encoder.flops(seconds),
            language.flops(passes),
            1,
            encoder.bytesToRun() + MemoryBudget.Use.TRAINING.tensorBytes(language.weights())));
  }

  private static long languageWeights(BaseWeights.Origin origin) {
    return origin instanceof BaseWeights.Local local
        ? PretrainedLanguage.describe(local.path()).parameters()
        : origin.parameters();
  }

  private double reportTokens() {
    return cases.training().stream()
        .mapToDouble(one -> report(one).length() / CHARACTERS_PER_TOKEN)
        .map(tokens -> Math.min(recipe.stages().longestReport(), tokens))
        .average()
        .orElseThrow();
  }

  private double reportsRead(ReportRecipe.StageConfig stage) {
    return (double) stage.schedule().steps() * Math.min(stage.batch(), cases.training().size());
  }

  @Override
  public ModelCard train(Path folder, TrainingLoop loop, Monitor monitor) {
    try (Scope scope = Scope.open();
        var parts = new ReportParts(Parameters.fresh(), recipe, spec(), external(), storage)) {
      // A parent's own encoder is kept as it is, so that its cached features serve again.
      request.parent().ifPresent(parent -> inherit(parts, parent));
      boolean teaching = recipe.ownEncoder().isPresent() && request.parent().isEmpty();
      double watched = teaching ? 0.7 : 0.15;
      TrainValidation<TrainingCase> shown =
          teaching ? teachEncoder(parts, loop, monitor.part(0, 0.65)) : cases;
      TrainValidation<TrainingExample> examples =
          shown.map(
              monitor.part(teaching ? 0.65 : 0, watched),
              (one, part) -> example(parts.clips(), one, part));
      if (request.parent().isEmpty()) {
        parts.network().prepare(examples.map(TrainingExample::features).training());
      }
      new ReportStages(parts.network(), recipe, examples, loop).run(monitor.part(watched, 0.93));
      var validation =
          new ReportValidation(
              parts.network(), sheet, recipe.wording(), examples, monitor.part(0.93, 1));
      ReportFiles.save(folder, parts, validation.checks(), baseWeights);
      return ModelCards.describe(
          request,
          cases,
          settings,
          baseWeights.downloads(),
          validation.metrics(),
          Stream.concat(validation.caution().stream(), Stream.of(wordingCaution())).toList());
    }
  }

  @Override
  public void prepare(List<Footage> videos, Monitor monitor) {
    recipe
        .ownEncoder()
        .ifPresent(own -> storage.keepPictures(videos, own.config().sampling(), monitor));
    if (baseWeights.frames().isPresent()) {
      try (ClipFeatures clips =
          ClipFeatures.borrowed(baseWeights.frames().get().folder(storage.pretrained()), storage)) {
        for (int index = 0; index < videos.size(); index++) {
          try (Scope scope = Scope.open()) {
            clips.features(videos.get(index), monitor.share(index, videos.size()));
          }
        }
      }
    }
  }

  private ReportParts.Spec spec() {
    String prompt = recipe.wording().prompt();
    return new ReportParts.Spec(
        prompt, recipe.ownDecoder().isPresent() ? vocabulary(prompt) : List.of(), sheet);
  }

  private List<String> vocabulary(String prompt) {
    if (request.parent().isPresent()) {
      return ReportFiles.spec(request.parent().get().folder()).vocabulary();
    }
    List<String> texts =
        Stream.concat(Stream.of(prompt), cases.training().stream().map(ReportTrainer::report))
            .toList();
    return WordTokenizer.learn(texts, ReportRecipe.OwnDecoder.VOCABULARY_LIMIT).pieces();
  }

  private ReportParts.External external() {
    return new ReportParts.External(
        baseWeights.frames().map(origin -> origin.folder(storage.pretrained())),
        request.features().isPresent()
            ? OptionalInt.of(Inputs.table(cases.training().get(0).input()).columns().size())
            : OptionalInt.empty(),
        baseWeights.text().map(origin -> origin.folder(storage.pretrained())),
        MemoryBudget.Use.TRAINING);
  }

  private static void inherit(ReportParts parts, TrainingRequest.Parent parent) {
    float[] own = parts.languageFingerprint();
    Loaded.copyInto(parts.parameters(), parent.folder());
    if (!Arrays.equals(own, parts.languageFingerprint())) {
      throw new RefusedException(
          parent.name() + " was trained with another language model, so it cannot be built on.");
    }
  }

  /** Returns the cases with their pictures already decoded. */
  private TrainValidation<TrainingCase> teachEncoder(
      ReportParts parts, TrainingLoop loop, Monitor monitor) {
    VideoEncoder encoder = ((ClipFeatures.Encoded) parts.clips()).encoder();
    TrainValidation<TrainingCase> decoded =
        cases.map(
            monitor.part(0, 0.15),
            (one, part) ->
                new TrainingCase(
                    one.id(),
                    FrameCache.of(
                        Inputs.footage(one.input()), encoder.sampling(), storage.cache(), part),
                    one.phases(),
                    one.assessment()));
    EncoderPretraining.teach(
        encoder,
        parts.encoderWeights(),
        recipe.ownEncoder().orElseThrow().pretraining(),
        decoded.map(
            one ->
                new EncoderPretraining.Instance(
                    (FrameCache) one.input(),
                    FrameLabels.of(one, request.procedure(), encoder.sampling().rate()),
                    sheet.row(assessment(one)))),
        request.procedure().phases().size(),
        loop,
        monitor.part(0.15, 1));
    return decoded;
  }

  private TrainingExample example(ClipFeatures clips, TrainingCase one, Monitor monitor) {
    return new TrainingExample(
        one.id(), clips.features(one.input(), monitor), sheet.row(assessment(one)), report(one));
  }

  private String wordingCaution() {
    return recipe.ownDecoder().isPresent()
        ? "Its wording comes only from the reports that it learnt from, so a draft can repeat their"
            + " sentences and mention things that did not happen."
        : "A draft can repeat sentences from the reports that it learnt from, and mention things"
            + " that did not happen.";
  }

  private static String report(TrainingCase one) {
    return Timings.masked(assessment(one).report());
  }

  private static TrainingCase.Assessment assessment(TrainingCase one) {
    return one.assessment().orElseThrow();
  }
}
