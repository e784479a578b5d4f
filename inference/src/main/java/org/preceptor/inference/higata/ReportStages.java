package org.preceptor.inference.higata;

import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.Schedule;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.train.Stage;
import org.preceptor.inference.train.Step;

/** The three stages that train Hi-GaTA on cached clip features, in the order that they run. */
final class ReportStages {
  /**
   * A case.
   *
   * @param features [clips, clip width]
   * @param scores a row of the {@link ScoreSheet}
   * @param report its tokens, ending with END
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and handed straight to libtorch.
  record Example(Tensor features, float[] scores, int[] report) {}

  private final HiGata network;
  private final ReportRecipe recipe;
  private final Split<Example> examples;
  private final Course course;

  ReportStages(HiGata network, ReportRecipe recipe, Split<Example> examples, Course course) {
    this.network = network;
    this.recipe = recipe;
    this.examples = examples;
    this.course = course;
  }

  /** A tiny decoder starts from nothing, so it first learns the reports as text, without video. */
  void learnToWrite(Monitor monitor) {
    course.run(
        stage("Learning the wording of the reports", recipe.text(), network.decoderWeights()),
        objective(batch -> textLoss(Optional.empty(), batch)),
        monitor);
  }

  /** The paper's first stage: the adapter learns, under a frozen decoder. */
  void learnToWatch(Monitor monitor) {
    course.run(
        stage("Linking the videos to their reports", recipe.adapter(), network.adapterWeights()),
        objective(this::adapterLoss),
        monitor);
  }

  /** The paper's second stage: LoRA learns, with the adapter frozen. */
  void polish(Monitor monitor) {
    try (Scope scope = Scope.open()) {
      // A frozen adapter always gives a case the same prefix, so that is computed once.
      var prefixes = new IdentityHashMap<Example, Tensor>();
      for (Example example : examples.all()) {
        prefixes.put(example, Scope.tidy(() -> network.prefix(List.of(example.features()))));
      }
      Function<List<Example>, Tensor> loss =
          batch ->
              textLoss(
                  Optional.of(Tensors.concat(0, batch.stream().map(prefixes::get).toList())),
                  batch);
      course.run(
          stage("Polishing the wording", recipe.lora(), network.loraWeights()),
          objective(loss),
          monitor);
    }
  }

  /** Eq. 7, and the scores' error. */
  Tensor adapterLoss(List<Example> batch) {
    Tensor prefix = network.prefix(batch.stream().map(Example::features).toList());
    FloatBuffer scores = FloatBuffer.allocate(batch.size() * batch.get(0).scores().length);
    batch.forEach(example -> scores.put(example.scores()));
    return textLoss(Optional.of(prefix), batch)
        .plus(prefix.square().mean().times(recipe.prefixWeight()))
        .plus(
            Losses.squaredError(network.scores(prefix), scores.array())
                .times(recipe.scoreWeight()));
  }

  private Tensor textLoss(Optional<Tensor> prefix, List<Example> batch) {
    return network.textLoss(
        network.prompt(prefix, batch.stream().map(Example::scores).toList()),
        batch.stream().map(Example::report).toList(),
        recipe.labelSmoothing());
  }

  private static Stage stage(String activity, Schedule schedule, Parameters weights) {
    return new Stage(activity, schedule, weights.trainable().values());
  }

  private Stage.Objective objective(Function<List<Example>, Tensor> loss) {

    List<Example> held = examples.validation();
    return new Stage.Objective() {
      @Override
      public float accumulate(Step step) {
        int batch = Math.min(recipe.batch(), examples.training().size());
        return step.learn(step.deal(examples.training(), batch), loss);
      }

      @Override
      public OptionalDouble validationError() {
        return IntStream.iterate(0, first -> first < held.size(), first -> first + recipe.batch())
            .mapToObj(first -> held.subList(first, Math.min(held.size(), first + recipe.batch())))
            .mapToDouble(batch -> Scope.tidy(() -> loss.apply(batch)).item())
            .average();
      }
    };
  }
}
