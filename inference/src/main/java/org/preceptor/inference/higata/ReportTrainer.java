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
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.train.EncoderPretraining;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.ModelCards;
import org.preceptor.inference.train.Storage;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.Trainer;
import org.preceptor.inference.train.TrainingLoop;
import org.preceptor.inference.weights.Loaded;

/** Trains a report model: any networks of its own, then the adapter and LoRA; then checks it. */
public final class ReportTrainer implements Trainer {
  private final TrainingRequest request;
  private final Storage storage;
  private final BaseWeights foundations;
  private final TrainValidation<TrainingCase> cases;
  private final ScoreVector sheet;
  private final Hyperparameters settings;
  private final ReportRecipe recipe;

  /** Refuses wrong settings, or a request with nothing to learn from, before any work is done. */
  public ReportTrainer(TrainingRequest request, Storage storage) {
    boolean imported = request.features().isPresent();
    this.request = request;
    this.storage = storage;
    this.foundations = BaseWeights.ofReports(request.preset(), request.overrides(), imported);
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
            !imported && foundations.frames().isEmpty(),
            cases.training().size());
    foundations.frames().ifPresent(origin -> settings.record(BaseWeights.CLIPS, origin.label()));
    foundations.text().ifPresent(origin -> settings.record(BaseWeights.LANGUAGE, origin.label()));
    settings.refuseUnknown();
  }

  @Override
  public RunOutline outline() {
    ClipEncoderSize clips =
        foundations
            .frames()
            .map(ClipEncoderSize::of)
            .or(() -> recipe.ownEncoder().map(own -> ClipEncoderSize.of(own.config())))
            .orElse(ClipEncoderSize.IMPORTED);
    return new RunOutline(
        settings.declared(),
        new ReportCosts(recipe, clips, foundations.text(), request.parent().isEmpty(), cases)
            .workload());
  }

  @Override
  public ModelCard train(Path folder, TrainingLoop loop, Monitor monitor) {
    try (Scope scope = Scope.open();
        var parts = new ReportParts(Parameters.fresh(), recipe, blueprint(), loans(), storage)) {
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
      var examination =
          new ReportValidation(
              parts.network(), sheet, recipe.wording(), examples, monitor.part(0.93, 1));
      ReportFiles.save(folder, parts, examination.checks(), foundations);
      return ModelCards.describe(
          request,
          cases,
          settings,
          foundations.downloads(),
          examination.metrics(),
          Stream.concat(examination.caution().stream(), Stream.of(wordingCaution())).toList());
    }
  }

  @Override
  public void prepare(List<Footage> videos, Monitor monitor) {
    recipe
        .ownEncoder()
        .ifPresent(own -> storage.keepPictures(videos, own.config().sampling(), monitor));
    if (foundations.frames().isPresent()) {
      try (FrozenEncoder encoder =
          ClipEncoders.open(foundations.frames().get().folder(storage.pretrained()))) {
        storage.keepFeatures(videos, encoder, monitor);
      }
    }
  }

  private ReportParts.Blueprint blueprint() {
    String prompt = recipe.wording().prompt();
    return new ReportParts.Blueprint(
        prompt, recipe.ownDecoder().isPresent() ? vocabulary(prompt) : List.of(), sheet);
  }

  private List<String> vocabulary(String prompt) {
    if (request.parent().isPresent()) {
      return ReportFiles.blueprint(request.parent().get().folder()).vocabulary();
    }
    List<String> texts =
        Stream.concat(Stream.of(prompt), cases.training().stream().map(ReportTrainer::report))
            .toList();
    return WordTokenizer.learn(texts, ReportRecipe.OwnDecoder.VOCABULARY_LIMIT).pieces();
  }

  private ReportParts.Loans loans() {
    return new ReportParts.Loans(
        foundations.frames().map(origin -> origin.folder(storage.pretrained())),
        request.features().isPresent()
            ? OptionalInt.of(Inputs.table(cases.training().get(0).input()).columns().size())
            : OptionalInt.empty(),
        foundations.text().map(origin -> origin.folder(storage.pretrained())),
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
                new EncoderPretraining.Material(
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
