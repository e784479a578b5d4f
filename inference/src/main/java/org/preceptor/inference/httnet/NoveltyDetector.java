package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.TrainValidation;

/**
 * Tells when a case looks unlike those that a model learnt from. It keeps the features of some
 * training frames, and measures how far a case's frames lie from the nearest of them.
 */
final class NoveltyDetector {
  private static final int LANDMARKS = 128;

  /** A case may lie this many times further out than any known case lay from the others. */
  private static final double MARGIN = 1.3;

  /** Each feature may always be this many deviations off, even if known cases were all alike. */
  private static final double ALWAYS_ALLOWED = 0.05;

  private final Tensor landmarks;
  private final Tensor limit;

  NoveltyDetector(Parameters parameters, int width) {
    this.landmarks = parameters.constant("landmarks", Init.ZEROS, LANDMARKS, width);
    this.limit = parameters.constant("limit", Init.constant(Float.MAX_VALUE), 1);
  }

  /**
   * Takes standardised features. One case alone cannot say how much cases differ, and sets no
   * limit.
   */
  void fit(TrainValidation<Tensor> cases, Random random) {
    List<Tensor> training = cases.training();
    int[] owners =
        IntStream.range(0, LANDMARKS).map(i -> i * training.size() / LANDMARKS).toArray();
    try (Scope scope = Scope.open()) {
      landmarks.overwrite(
          Tensors.concat(
              0,
              Arrays.stream(owners)
                  .mapToObj(training::get)
                  .map(frames -> frames.select(0, random.nextInt(frames.size(0))))
                  .toList()));
      List<Tensor> all = cases.all();
      double least = ALWAYS_ALLOWED * Math.sqrt(landmarks.size(1));
      IntStream.range(0, all.size())
          .mapToObj(one -> distance(all.get(one), landmark -> owners[landmark] != one))
          .flatMapToDouble(OptionalDouble::stream)
          .max()
          .ifPresent(
              furthest -> limit.overwrite(Tensors.full(Math.max(least, MARGIN * furthest), 1)));
    }
  }

  /**
   * Puts the new cases in place of every other landmark, so that a fine-tuned model still knows its
   * parent's cases. The limit stays.
   */
  void extend(List<Tensor> cases, Random random) {
    try (Scope scope = Scope.open()) {
      List<Tensor> rows = new ArrayList<>();
      for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        Tensor frames = cases.get(landmark / 2 % cases.size());
        rows.add(
            landmark % 2 == 0
                ? landmarks.select(0, landmark)
                : frames.select(0, random.nextInt(frames.size(0))));
      }
      landmarks.overwrite(Tensors.concat(0, rows));
    }
  }

  /** Of standardised features, [T, width]. Above 1, a case is unlike all the known ones. */
  double strangeness(Tensor frames) {
    return distance(frames, landmark -> true).orElseThrow() / limit.item();
  }

  /** The mean distance from a frame to the nearest of the usable landmarks. */
  private OptionalDouble distance(Tensor frames, IntPredicate usable) {
    int[] chosen = IntStream.range(0, LANDMARKS).filter(usable).toArray();
    if (chosen.length == 0) {
      return OptionalDouble.empty();
    }
    try (Scope scope = Scope.open()) {
      return OptionalDouble.of(frames.distanceToNearest(landmarks.select(0, chosen)).mean().item());
    }
  }
}
