package org.preceptor.inference.higata;

import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Memory;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.TrainingLoop;

/** The stages that train Hi-GaTA on cached clip features. */
final class ReportStages {
  /** A pretrained model's text loss is slow, so it is validated on no more cases than this. */
  private static final int SLOW_VALIDATION_CASES = 8;

  private static final int SAMPLE_TOKENS = 24;

  private final HiGata network;
  private final ReportRecipe recipe;
  private final ReportRecipe.Stages stages;
  private final TrainValidation<TrainingExample> examples;
  private final TrainingLoop loop;
  private final boolean pretrained;
  private final Optional<WordTargets> words;

  ReportStages(
      HiGata network,
      ReportRecipe recipe,
      TrainValidation<TrainingExample> examples,
      TrainingLoop loop) {
    this.network = network;
    this.recipe = recipe;
    this.stages = recipe.stages();
    this.examples = examples;
    this.loop = loop;
    this.pretrained = recipe.ownDecoder().isEmpty();
    this.words =
        stages.wordWeight() > 0
            ? WordTargets.of(network.plain(), reports(examples.training()))
            : Optional.empty();
  }

  /** Runs those that the recipe has, in their order. */
  void run(Monitor monitor) {
    boolean scoresShapeTheAdapter = stages.scoreWeight() > 0;
    double watching = pretrained ? 0.02 : 0.35;
    double polishing = pretrained ? 0.02 + 0.96 * share(stages.adapter(), stages.lora()) : 0.8;
    recipe.ownDecoder().ifPresent(own -> pretrainDecoder(own.config(), monitor.part(0, watching)));
    if (words.isPresent()) {
      trainWithoutDecoder(
          "Learning what the reports mention",
          network.adapterWeights(),
          this::guidingLoss,
          monitor.part(0, watching));
    } else if (scoresShapeTheAdapter) {
      trainWithoutDecoder(
          "Learning the scores",
          network.adapterWeights(),
          this::scoreLoss,
          monitor.part(0, watching));
    }
    trainAdapter(monitor.part(watching, polishing));
    trainLora(monitor.part(polishing, 0.98));
    if (!scoresShapeTheAdapter) {
      trainWithoutDecoder(
          "Learning the scores",
          network.scoreHeadWeights(),
          this::scoreLoss,
          monitor.part(0.98, 1));
    }
  }

  /** A tiny decoder starts from nothing, so it first learns the reports as text, without video. */
  private void pretrainDecoder(ReportRecipe.StageConfig config, Monitor monitor) {
    Function<List<TrainingExample>, Tensor> loss =
        batch -> textLoss(network.plain(), Optional.empty(), batch);
    loop.run(
        stage("Learning the wording of the reports", config, List.of(network.decoderWeights())),
        new TextObjective(config, loss, () -> textError(loss), Optional.empty()),
        monitor);
  }

  /** Costs little beside a language model, and leaves that a prefix that already says something. */
  private void trainWithoutDecoder(
      String activity,
      Parameters weights,
      BiFunction<Tensor, List<TrainingExample>, Tensor> ofPrefix,
      Monitor monitor) {
    Function<List<TrainingExample>, Tensor> loss = batch -> ofPrefix.apply(prefix(batch), batch);
    stages
        .scores()
        .ifPresent(
            config ->
                loop.run(
                    stage(activity, config, List.of(weights)),
                    new Stage.Objective() {
                      @Override
                      public float accumulate(Step step) {
                        return step.learn(batch(step, config), loss);
                      }

                      @Override
                      public OptionalDouble validationError() {
                        return mean(examples.validation(), loss);
                      }
                    },
                    monitor));
  }

  /** The paper's first stage: the adapter learns, under a frozen decoder. */
  private void trainAdapter(Monitor monitor) {
    Supplier<OptionalDouble> error =
        () ->
            textError(batch -> reportLoss(prefix(batch), batch)).stream()
                .map(text -> text + guidingError().orElseThrow())
                .findFirst();
    loop.run(
        stage(
            "Linking the videos to their reports",
            stages.adapter(),
            withScoreTokens(network.adapterWeights())),
        new TextObjective(stages.adapter(), this::adapterLoss, error, Optional.of(network.plain())),
        monitor);
  }

  /** The paper's second stage: LoRA learns, with the adapter frozen. */
  private void trainLora(Monitor monitor) {
    try (Scope scope = Scope.open()) {
      // A frozen adapter always gives a case the same prefix, so that is computed once.
      var prefixes = new IdentityHashMap<TrainingExample, Tensor>();
      for (TrainingExample example : examples.all()) {
        prefixes.put(example, Scope.tidy(() -> prefix(List.of(example))));
      }
      Function<List<TrainingExample>, Tensor> loss =
          batch ->
              textLoss(
                  network.adapted(),
                  Optional.of(Tensors.concat(0, batch.stream().map(prefixes::get).toList())),
                  batch);
      loop.run(
          stage("Polishing the wording", stages.lora(), withScoreTokens(network.loraWeights())),
          new TextObjective(
              stages.lora(), loss, () -> textError(loss), Optional.of(network.adapted())),
          monitor);
    }
  }

  /** Eq. 7, and the error in the scores and the words. */
  Tensor adapterLoss(List<TrainingExample> batch) {
    Tensor prefix = prefix(batch);
    return reportLoss(prefix, batch).plus(guidingLoss(prefix, batch));
  }

  /** All that teaches the adapter without a pass through the language model. */
  private Tensor guidingLoss(Tensor prefix, List<TrainingExample> batch) {
    Tensor scores = scoreLoss(prefix, batch).times(stages.scoreWeight());
    return words
        .map(
            targets -> scores.plus(targets.loss(prefix, reports(batch)).times(stages.wordWeight())))
        .orElse(scores);
  }

  private static List<String> reports(List<TrainingExample> batch) {
    return batch.stream().map(TrainingExample::report).toList();
  }

  private Tensor reportLoss(Tensor prefix, List<TrainingExample> batch) {
    return textLoss(network.plain(), Optional.of(prefix), batch)
        .plus(prefix.square().mean().times(stages.prefixWeight()));
  }

  Tensor textLoss(PromptedDecoder prompted, Optional<Tensor> prefix, List<TrainingExample> batch) {
    return prompted.loss(
        prompted.prompt(
            prefix,
            recipe.wording().prompt(),
            batch.stream().map(TrainingExample::scores).toList()),
        batch.stream()
            .map(example -> prompted.target(example.report(), stages.longestReport()))
            .toList(),
        stages.labelSmoothing());
  }

  private Tensor scoreLoss(Tensor prefix, List<TrainingExample> batch) {
    FloatBuffer scores = FloatBuffer.allocate(batch.size() * batch.get(0).scores().length);
    batch.forEach(example -> scores.put(example.scores()));
    return Losses.squaredError(network.scores(prefix), scores.array());
  }

  private Tensor prefix(List<TrainingExample> batch) {
    return network.prefix(batch.stream().map(TrainingExample::features).toList());
  }

  private OptionalDouble guidingError() {
    return mean(examples.validation(), batch -> guidingLoss(prefix(batch), batch));
  }

  private OptionalDouble textError(Function<List<TrainingExample>, Tensor> loss) {
    return mean(
        examples.validation().stream()
            .limit(pretrained ? SLOW_VALIDATION_CASES : Long.MAX_VALUE)
            .toList(),
        loss);
  }

  private static OptionalDouble mean(
      List<TrainingExample> cases, Function<List<TrainingExample>, Tensor> loss) {
    return cases.stream()
        .mapToDouble(one -> Scope.tidy(() -> loss.apply(List.of(one))).item())
        .average();
  }

  private List<TrainingExample> batch(Step step, ReportRecipe.StageConfig config) {
    return step.nextBatch(
        examples.training(), Math.min(config.batch(), examples.training().size()));
  }

  /** A tiny decoder has learnt its score tokens with the text; a pretrained one has yet to. */
  private List<Parameters> withScoreTokens(Parameters weights) {
    return pretrained ? List.of(weights, network.scoreTokenWeights()) : List.of(weights);
  }

  private static Stage stage(
      String activity, ReportRecipe.StageConfig config, List<Parameters> groups) {
    return new Stage(
        activity,
        config.schedule(),
        groups.stream().flatMap(group -> group.trainable().values().stream()).toList());
  }

  private static double share(ReportRecipe.StageConfig config, ReportRecipe.StageConfig other) {
    double own = (double) config.schedule().steps() * config.batch();
    return own / (own + (double) other.schedule().steps() * other.batch());
  }

  /** The objective of a stage that runs the language model. */
  private final class TextObjective implements Stage.Objective {
    private final ReportRecipe.StageConfig config;
    private final Function<List<TrainingExample>, Tensor> loss;
    private final Supplier<OptionalDouble> error;
    private final Optional<PromptedDecoder> sampled;

    TextObjective(
        ReportRecipe.StageConfig config,
        Function<List<TrainingExample>, Tensor> loss,
        Supplier<OptionalDouble> error,
        Optional<PromptedDecoder> sampled) {
      this.config = config;
      this.loss = loss;
      this.error = error;
      this.sampled = sampled;
    }

    @Override
    public float accumulate(Step step) {
      List<TrainingExample> batch = batch(step, config);
      if (!pretrained || Memory.failsSafely()) {
        return step.learn(batch, loss);
      }
      // A long report's activations can take gigabytes, and main memory gives no warning. Short
      // ones are faster together, and go as many at once as make one long one.
      int longest =
          batch.stream()
              .mapToInt(one -> network.plain().target(one.report(), stages.longestReport()).length)
              .max()
              .orElseThrow();
      int atOnce =
          Math.max(1, stages.longestReport() / (PromptedDecoder.USUAL_PROMPT_TOKENS + longest));
      float total = 0;
      for (int first = 0; first < batch.size(); first += atOnce) {
        List<TrainingExample> some = batch.subList(first, Math.min(batch.size(), first + atOnce));
        total +=
            step.learn(some, piece -> loss.apply(piece).times((double) some.size() / batch.size()));
      }
      return total;
    }

    @Override
    public OptionalDouble validationError() {
      return error.get();
    }

    @Override
    public Optional<TrainingEvent.Sample> sample() {
      return sampled.flatMap(
          prompted ->
              examples.validation().stream().findFirst().map(example -> sample(prompted, example)));
    }

    private TrainingEvent.Sample sample(PromptedDecoder prompted, TrainingExample example) {
      try (Scope scope = Scope.open()) {
        Tensor prefix = prefix(List.of(example));
        String start =
            prompted.write(
                prefix,
                network.scores(prefix).toFloats(),
                recipe.wording().glimpse(SAMPLE_TOKENS),
                piece -> {});
        return new TrainingEvent.SampleText(example.id(), example.report(), start + " …");
      }
    }
  }
}
