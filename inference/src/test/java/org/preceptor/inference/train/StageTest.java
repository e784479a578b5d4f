package org.preceptor.inference.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

class StageTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final List<Float> TARGETS = List.of(1f, 2f, 3f, 4f, 5f, 6f, 7f);

  private final List<TrainingEvent> events = new ArrayList<>();

  @TempDir Path folder;

  private record Goal(Function<Step, Float> learn, DoubleSupplier error)
      implements Stage.Objective {
    @Override
    public float accumulate(Step step) {
      return learn.apply(step);
    }

    @Override
    public OptionalDouble validationError() {
      return OptionalDouble.of(error.getAsDouble());
    }
  }

  @Test
  void trainingStopsEarlyAndKeepsTheWeightsThatDidBestOnValidation() {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.full(0, 1);
      // Training pulls the weight towards 10, while validation would have it at 1.5. It moves about
      // 0.55 in the ten steps of warm-up and 1 in the next ten, so the second check is the best.
      run(
          weight,
          new Goal(
              step -> step.gradients().of(() -> weight.plus(-10).square().sum()),
              () -> Math.abs(weight.item() - 1.5)));

      assertThat(weight.item()).isCloseTo(1.5f, within(0.1f));
      assertThat(events).last().isEqualTo(new TrainingEvent.Finished(1, 20 + 5 * 10));
    }
  }

  @Test
  void aLossThatIsNotANumberStopsTrainingWithAdviceAndLeavesTheLastGoodCheckpoint() {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.full(1, 1);
      Goal goal =
          new Goal(
              step ->
                  step.gradients()
                      .of(() -> weight.times(step.number() < 15 ? 0 : Double.NaN).sum()),
              () -> 0);

      assertThatThrownBy(() -> run(weight, goal))
          .isInstanceOf(RefusedException.class)
          .hasMessageContainingAll("step 15", "Lower the learning rate");
      assertThat(weight.item()).isEqualTo(1);
      assertThat(folder.toFile().list())
          .containsExactlyInAnyOrder("stage-1.json", "stage-1-10.safetensors");
    }
  }

  @Test
  void aGradientThatIsNotANumberNeverReachesTheWeights() {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.full(0, 1);
      // The root of zero is finite, and its slope is not.
      Goal goal = new Goal(step -> step.gradients().of(() -> weight.sqrt().sum()), () -> 0);

      assertThatThrownBy(() -> run(weight, goal)).hasMessageContaining("step 1:");
      assertThat(weight.item()).isZero();
    }
  }

  @Test
  void aRunThatIsPausedAgainAndAgainEndsWithTheWeightsOfAnUnbrokenOne() {
    float[] unbroken = twoNoisyStages(RunDirectory.NONE, QUIET);

    for (int pause = 0; pause < 6; pause++) {
      AtomicInteger allowed = new AtomicInteger(13);
      Monitor pausing =
          (activity, fraction) -> {
            if (allowed.getAndDecrement() == 0) {
              throw new CancellationException();
            }
          };
      assertThatThrownBy(() -> twoNoisyStages(directory(), pausing))
          .isInstanceOf(CancellationException.class);
    }

    assertThat(twoNoisyStages(directory(), QUIET)).isEqualTo(unbroken);
    assertThat(events).contains(new TrainingEvent.Began(2, "Learning", 40, 6 * 13 - 40));
  }

  @Test
  void aStepThatRunsOutOfMemoryIsWorkedInPiecesWithTheSameResult() {
    assertThat(learnWithRoomFor(2)).isCloseTo(learnWithRoomFor(7), within(1e-4f));
    assertThat(events)
        .filteredOn(TrainingEvent.Shrunk.class::isInstance)
        .containsExactly(new TrainingEvent.Shrunk(1, 2), new TrainingEvent.Shrunk(1, 4));
  }

  @Test
  void aStepThatCannotGetSmallerGivesUp() {
    assertThatThrownBy(() -> learnWithRoomFor(0)).hasMessageContaining("out of memory");
  }

  @Test
  void everyItemIsDealtOnceBeforeAnyComesAgain() {
    List<Float> dealt =
        IntStream.range(0, 7)
            .mapToObj(batchAt -> new EpochSampler<>(TARGETS, 5).batchAt(batchAt, 3))
            .flatMap(List::stream)
            .toList();

    assertThat(List.of(dealt.subList(0, 7), dealt.subList(7, 14), dealt.subList(14, 21)))
        .doesNotHaveDuplicates()
        .allSatisfy(round -> assertThat(round).containsExactlyInAnyOrderElementsOf(TARGETS));
  }

  /** Draws on every source of chance, and has a weight that only some steps use. */
  private static float[] twoNoisyStages(RunDirectory directory, Monitor monitor) {
    TrainingLoop loop = new TrainingLoop(7, directory);
    try (Scope scope = Scope.open()) {
      List<Tensor> all = new ArrayList<>();
      for (int stage = 0; stage < 2; stage++) {
        Tensor usual = Tensors.normal(1, 8);
        Tensor rare = Tensors.normal(1, 8);
        Function<Step, Float> learn =
            step ->
                step.learn(
                    step.nextBatch(TARGETS, 3),
                    batch ->
                        error(
                            new Dropout(0.5)
                                .apply(step.random().nextInt(4) == 0 ? usual.plus(rare) : usual),
                            batch));
        loop.run(
            new Stage("Learning", new Schedule(40, 0.1, 0, 100), List.of(usual, rare)),
            new Goal(learn, () -> Math.abs(usual.mean().item() - 1)),
            monitor);
        all.addAll(List.of(usual, rare));
      }
      return Tensors.concat(0, all).toFloats();
    }
  }

  private float learnWithRoomFor(int cases) {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.full(0, 1);
      Function<List<Float>, Tensor> loss =
          batch -> {
            if (batch.size() > cases) {
              throw new IllegalStateException("CUDA out of memory. Tried to allocate 2 GiB");
            }
            return error(weight, batch);
          };
      new TrainingLoop(1, new RunDirectory(Optional.empty(), events::add))
          .run(
              new Stage(
                  "Learning", new Schedule(100, 0.1, 0, Schedule.USUAL_PATIENCE), List.of(weight)),
              new Goal(step -> step.learn(TARGETS, loss), () -> 0),
              QUIET);
      return weight.item();
    }
  }

  private static Tensor error(Tensor guess, List<Float> targets) {
    return targets.stream()
        .map(target -> guess.plus(-target).square().mean())
        .reduce(Tensor::plus)
        .orElseThrow()
        .times(1.0 / targets.size());
  }

  private void run(Tensor weight, Goal goal) {
    new TrainingLoop(1, directory())
        .run(
            new Stage(
                "Learning", new Schedule(100, 0.1, 0, Schedule.USUAL_PATIENCE), List.of(weight)),
            goal,
            QUIET);
  }

  private RunDirectory directory() {
    return new RunDirectory(Optional.of(folder), events::add);
  }
}
