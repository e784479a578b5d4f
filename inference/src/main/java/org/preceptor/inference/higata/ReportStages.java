package org.preceptor.inference.higata;

import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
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
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;

/** The stages that train Hi-GaTA on cached clip features. */
final class ReportStages {
  /** A pretrained model's text loss is slow, so it is validated on no more cases than this. */
  static final int SLOW_VALIDATION_CASES = 8;

  static final int SAMPLE_TOKENS = 24;

  private final HiGata network;
  private final ReportRecipe recipe;
  private final ReportRecipe.Lessons lessons;
  private final Split<Example> examples;
  private final Course course;
  private final boolean pretrained;

  ReportStages(HiGata network, ReportRecipe recipe, Split<Example> examples, Course course) {
    this.network = network;
    this.recipe = recipe;
    this.lessons = recipe.lessons();
    this.examples = examples;
    this.course = course;
    this.pretrained = recipe.ownDecoder().isEmpty();
  }

  /** Runs those that the recipe has, in their order. */
  void run(Monitor monitor) {
    boolean scoresShapeTheAdapter = lessons.scoreWeight() > 0;
    double watching = pretrained ? 0.02 : 0.35;
    double polishing = pretrained ? 0.02 + 0.96 * share(lessons.adapter(), lessons.lora()) : 0.8;
    recipe.ownDecoder().ifPresent(own -> learnToWrite(own.lesson(), monitor.part(0, watching)));
    if (scoresShapeTheAdapter) {
      learnToScore(network.adapterWeights(), monitor.part(0, watching));
    }
    learnToWatch(monitor.part(watching, polishing));
    polish(monitor.part(polishing, 0.98));
    if (!scoresShapeTheAdapter) {
      learnToScore(network.scoreHeadWeights(), monitor.part(0.98, 1));
    }
  }

  /** A tiny decoder starts from nothing, so it first learns the reports as text, without video. */
  private void learnToWrite(ReportRecipe.Lesson lesson, Monitor monitor) {
    Function<List<Example>, Tensor> loss =
        batch -> textLoss(network.plain(), Optional.empty(), batch);
    course.run(
        stage("Learning the wording of the reports", lesson, List.of(network.decoderWeights())),
        new Lecture(lesson, loss, () -> textError(loss), Optional.empty()),
        monitor);
  }

  /** Costs little beside a language model, and leaves that a prefix that already says something. */
  private void learnToScore(Parameters weights, Monitor monitor) {
    lessons
        .scores()
        .ifPresent(
            lesson ->
                course.run(
                    stage("Learning the scores", lesson, List.of(weights)),
                    new Stage.Objective() {
                      @Override
                      public float accumulate(Step step) {
                        return step.learn(
                            batch(step, lesson), batch -> scoreLoss(prefix(batch), batch));
                      }

                      @Override
                      public OptionalDouble validationError() {
                        return scoreError();
                      }
                    },
                    monitor));
  }

  /** The paper's first stage: the adapter learns, under a frozen decoder. */
  private void learnToWatch(Monitor monitor) {
    Supplier<OptionalDouble> error =
        () ->
            textError(batch -> reportLoss(prefix(batch), batch)).stream()
                .map(text -> text + lessons.scoreWeight() * scoreError().orElseThrow())
                .findFirst();
    course.run(
        stage(
            "Linking the videos to their reports",
            lessons.adapter(),
            withScoreTokens(network.adapterWeights())),
        new Lecture(lessons.adapter(), this::adapterLoss, error, Optional.of(network.plain())),
        monitor);
  }

  /** The paper's second stage: LoRA learns, with the adapter frozen. */
  private void polish(Monitor monitor) {
    try (Scope scope = Scope.open()) {
      // A frozen adapter always gives a case the same prefix, so that is computed once.
      var prefixes = new IdentityHashMap<Example, Tensor>();
      for (Example example : examples.all()) {
        prefixes.put(example, Scope.tidy(() -> prefix(List.of(example))));
      }
      Function<List<Example>, Tensor> loss =
          batch ->
              textLoss(
                  network.adapted(),
                  Optional.of(Tensors.concat(0, batch.stream().map(prefixes::get).toList())),
                  batch);
      course.run(
          stage("Polishing the wording", lessons.lora(), withScoreTokens(network.loraWeights())),
          new Lecture(lessons.lora(), loss, () -> textError(loss), Optional.of(network.adapted())),
          monitor);
    }
  }

  /** Eq. 7, and the scores' error. */
  Tensor adapterLoss(List<Example> batch) {
    Tensor prefix = prefix(batch);
    return reportLoss(prefix, batch).plus(scoreLoss(prefix, batch).times(lessons.scoreWeight()));
  }

  private Tensor reportLoss(Tensor prefix, List<Example> batch) {
    return textLoss(network.plain(), Optional.of(prefix), batch)
        .plus(prefix.square().mean().times(lessons.prefixWeight()));
  }

  Tensor textLoss(Voice voice, Optional<Tensor> prefix, List<Example> batch) {
    return voice.loss(
        voice.prompt(
            prefix, recipe.wording().prompt(), batch.stream().map(Example::scores).toList()),
        batch.stream()
            .map(example -> voice.target(example.report(), lessons.longestReport()))
            .toList(),
        lessons.labelSmoothing());
  }

  private Tensor scoreLoss(Tensor prefix, List<Example> batch) {
    FloatBuffer scores = FloatBuffer.allocate(batch.size() * batch.get(0).scores().length);
    batch.forEach(example -> scores.put(example.scores()));
    return Losses.squaredError(network.scores(prefix), scores.array());
  }

  private Tensor prefix(List<Example> batch) {
    return network.prefix(batch.stream().map(Example::features).toList());
  }

  private OptionalDouble scoreError() {
    return mean(examples.validation(), batch -> scoreLoss(prefix(batch), batch));
  }

  private OptionalDouble textError(Function<List<Example>, Tensor> loss) {
    return mean(
        examples.validation().stream()
            .limit(pretrained ? SLOW_VALIDATION_CASES : Long.MAX_VALUE)
            .toList(),
        loss);
  }

  private static OptionalDouble mean(List<Example> cases, Function<List<Example>, Tensor> loss) {
    return cases.stream()
        .mapToDouble(one -> Scope.tidy(() -> loss.apply(List.of(one))).item())
        .average();
  }

  private List<Example> batch(Step step, ReportRecipe.Lesson lesson) {
    return step.deal(examples.training(), Math.min(lesson.batch(), examples.training().size()));
  }

  /** A tiny decoder has learnt its score tokens with the text; a pretrained one has yet to. */
  private List<Parameters> withScoreTokens(Parameters weights) {
    return pretrained ? List.of(weights, network.scoreTokenWeights()) : List.of(weights);
  }

  private static Stage stage(String activity, ReportRecipe.Lesson lesson, List<Parameters> groups) {
    return new Stage(
        activity,
        lesson.schedule(),
        groups.stream().flatMap(group -> group.trainable().values().stream()).toList());
  }

  private static double share(ReportRecipe.Lesson lesson, ReportRecipe.Lesson other) {
    double own = (double) lesson.schedule().steps() * lesson.batch();
    return own / (own + (double) other.schedule().steps() * other.batch());
  }

  /** The objective of a stage that runs the language model. */
  private final class Lecture implements Stage.Objective {
    private final ReportRecipe.Lesson lesson;
    private final Function<List<Example>, Tensor> loss;
    private final Supplier<OptionalDouble> error;
    private final Optional<Voice> sampled;

    Lecture(
        ReportRecipe.Lesson lesson,
        Function<List<Example>, Tensor> loss,
        Supplier<OptionalDouble> error,
        Optional<Voice> sampled) {
      this.lesson = lesson;
      this.loss = loss;
      this.error = error;
      this.sampled = sampled;
    }

    @Override
    public float accumulate(Step step) {
      List<Example> batch = batch(step, lesson);
      if (!pretrained || Memory.failsSafely()) {
        return step.learn(batch, loss);
      }
      // One report's activations can take gigabytes, and main memory gives no warning.
      float total = 0;
      for (Example example : batch) {
        total += step.learn(List.of(example), one -> loss.apply(one).times(1.0 / batch.size()));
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
          voice ->
              examples.validation().stream().findFirst().map(example -> sample(voice, example)));
    }

    private TrainingEvent.Sample sample(Voice voice, Example example) {
      try (Scope scope = Scope.open()) {
        Tensor prefix = prefix(List.of(example));
        String start =
            voice.write(
                prefix,
                network.scores(prefix).toFloats(),
                recipe.wording().glimpse(SAMPLE_TOKENS),
                piece -> {});
        return new TrainingEvent.SampleText(example.id(), example.report(), start + " …");
      }
    }
  }
}
