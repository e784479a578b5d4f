package org.preceptor.inference.higata;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Cost;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.text.Architecture;
import org.preceptor.inference.text.PretrainedLanguage;
import org.preceptor.inference.train.EncoderPretraining;
import org.preceptor.inference.train.NetworkSize;
import org.preceptor.inference.train.TrainValidation;

/**
 * Reckons what a {@link ReportTrainer} will take.
 *
 * @param language the pretrained language model, unless the recipe teaches its own
 * @param teachesEncoder false for a parent's encoder, which is kept as it is
 */
record ReportCosts(
    ReportRecipe recipe,
    ClipEncoderSize clips,
    Optional<BaseWeights.Origin> language,
    boolean teachesEncoder,
    TrainValidation<TrainingCase> cases) {
  private static final double CHARACTERS_PER_TOKEN = 4.5;

  /** The prefix, the instruction, the scores and a chat model's frame around them. */
  private static final int PROMPT_TOKENS = 50;

  /** Every language model that can be downloaded has about this many layers. */
  private static final int USUAL_DEPTH = 28;

  /** The pyramid runs 1 + 2 + 3 + 4 blocks, each with three attentions. */
  private static final int ADAPTER_LAYERS = 16;

  private static final int ADAPTER_QUERIES = 4;

  /** Rotary positions, the gate and LoRA take operators that a plain transformer has not. */
  private static final int DECODER_CALLS_PER_LAYER = 40;

  RunOutline.Workload workload() {
    Cost encoding = clips.networkSize().pass().batched(clipsIn(cases.all()));
    Optional<EncoderPretraining.Config> config =
        recipe.ownEncoder().filter(any -> teachesEncoder).map(ReportRecipe.OwnEncoder::pretraining);
    Cost teaching =
        config
            .map(own -> own.cost(clips.networkSize(), !cases.validation().isEmpty()).plus(encoding))
            .orElse(Cost.NONE);
    double encoderMemory =
        config
            .map(own -> clips.networkSize().memoryToTrain(own.cases() * own.views()))
            .orElseGet(() -> clips.networkSize().memoryToRun(1));
    Writer writer = writer();
    return new RunOutline.Workload(
        config.isPresent() ? Cost.NONE : encoding,
        teaching.plus(stages(writer)).plus(examination(writer)),
        clips.equals(ClipEncoderSize.IMPORTED) ? 0 : 1,
        encoderMemory
            + adapter(writer).memoryToTrain(batch(recipe.stages().adapter()))
            + memory(writer));
  }

  private Cost stages(Writer writer) {
    ReportRecipe.Stages stages = recipe.stages();
    NetworkSize adapter = adapter(writer);
    NetworkSize text = writer.reading(PROMPT_TOKENS + reportTokens());
    int checked =
        language.isPresent()
            ? Math.min(cases.validation().size(), ReportStages.SLOW_VALIDATION_CASES)
            : cases.validation().size();
    Cost check =
        text.pass()
            .times(checked)
            .plus(writer.writing(ReportStages.SAMPLE_TOKENS).times(Math.min(1, checked)));
    Cost scoring = adapter.pass().times(cases.validation().size());
    return Stream.of(
            recipe.ownDecoder().stream()
                .map(ReportRecipe.OwnDecoder::config)
                .map(own -> own.schedule().cost(text.step(batch(own)), text.pass().times(checked))),
            stages.scores().stream()
                .map(own -> own.schedule().cost(adapter.step(batch(own)), scoring)),
            Stream.of(
                stages
                    .adapter()
                    .schedule()
                    .cost(
                        adapter.step(batch(stages.adapter())).plus(through(text, stages.adapter())),
                        check.plus(scoring.times(2))),
                stages.lora().schedule().cost(through(text, stages.lora()), check)))
        .flatMap(each -> each)
        .reduce(Cost.NONE, Cost::plus);
  }

  /**
   * A frozen decoder's backward pass has no weights to serve, so it does as much as the forward.
   */
  private Cost through(NetworkSize text, ReportRecipe.StageConfig config) {
    Cost twice = text.pass().times(2);
    return language.isPresent() ? twice.times(batch(config)) : twice.batched(batch(config));
  }

  private Cost examination(Writer writer) {
    return writer
        .writing(Math.min(recipe.wording().maxTokens(), reportTokens()))
        .times(Math.min(cases.validation().size(), ReportValidation.MOST_DRAFTS));
  }

  /** A pretrained model reads one report at a time, and only its own weights are kept. */
  private double memory(Writer writer) {
    NetworkSize text = writer.reading(PROMPT_TOKENS + reportTokens());
    return language.isPresent()
        ? MemoryBudget.Use.TRAINING.tensorBytes(writer.weights())
        : text.memoryToTrain(batch(recipe.stages().adapter()));
  }

  private NetworkSize adapter(Writer writer) {
    int width = Math.min(writer.width(), recipe.network().adapterWidth().orElse(writer.width()));
    double clipsInACase = clipsIn(cases.training()) / cases.training().size();
    // Each block makes keys and values of the video's windows, and of the instruction.
    Cost context = NetworkSize.transformer(clipsInACase + Bridge.TOKENS, width, 1).pass();
    NetworkSize blocks = NetworkSize.transformer(ADAPTER_QUERIES, width, ADAPTER_LAYERS);
    return new NetworkSize(blocks.pass().plus(context), blocks.weights() / 2);
  }

  private Writer writer() {
    if (language.orElse(null) instanceof BaseWeights.Published published) {
      double weights = published.weights().parameters();
      return new Writer((int) Math.sqrt(weights / (12 * USUAL_DEPTH)), USUAL_DEPTH, weights);
    }
    if (language.orElse(null) instanceof BaseWeights.Local local) {
      Architecture shape = PretrainedLanguage.describe(local.path());
      return new Writer(shape.width(), shape.depth(), shape.parameters());
    }
    ReportRecipe.OwnDecoder own = recipe.ownDecoder().orElseThrow();
    long words =
        reports()
            .flatMap(Pattern.compile("\\W+")::splitAsStream)
            .distinct()
            .limit(ReportRecipe.OwnDecoder.VOCABULARY_LIMIT)
            .count();
    return new Writer(own.width(), own.depth(), own.architecture((int) words).parameters());
  }

  private double reportTokens() {
    return reports()
        .mapToDouble(
            text -> Math.min(recipe.stages().longestReport(), text.length() / CHARACTERS_PER_TOKEN))
        .average()
        .orElseThrow();
  }

  private Stream<String> reports() {
    return cases.training().stream().map(one -> one.assessment().orElseThrow().report());
  }

  private int batch(ReportRecipe.StageConfig config) {
    return Math.min(config.batch(), cases.training().size());
  }

  private double clipsIn(List<TrainingCase> some) {
    return some.stream().mapToDouble(one -> clips.rate().count(one.input().durationMicros())).sum();
  }

  /** The size of a language model. */
  private record Writer(int width, int depth, double weights) {
    NetworkSize reading(double tokens) {
      Cost layers = NetworkSize.transformer(tokens, width, depth).pass();
      return new NetworkSize(
          new Cost(
              layers.calls() + (double) DECODER_CALLS_PER_LAYER * depth,
              tokens * (2 * weights + 4 * tokens * width * depth),
              2 * layers.values()),
          weights);
    }

    /** Each new token reads every weight from memory. */
    Cost writing(double tokens) {
      return reading(PROMPT_TOKENS)
          .pass()
          .plus(reading(1).pass().plus(new Cost(0, 0, weights)).times(tokens));
    }
  }
}
