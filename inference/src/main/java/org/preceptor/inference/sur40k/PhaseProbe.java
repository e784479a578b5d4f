package org.preceptor.inference.sur40k;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.linear.BlockRealMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.train.TrainValidation;

/**
 * Measures what an encoder's features say about phases, which it is never taught. A ridge
 * regression learns them on the training videos, and is scored on the validation videos.
 */
final class PhaseProbe {
  /** The penalty for each clip learnt from, on features of unit variance. */
  private static final double RIDGE = 0.01;

  /** A video, and the phase of each of its pictures. */
  record Labelled(Footage footage, List<Integer> phases) {}

  private record Example(ClipLoader.Window window, int phase) {}

  private final TrainValidation<Example> examples;
  private final EncoderRecipe recipe;
  private final ClipLoader clips;

  PhaseProbe(TrainValidation<Labelled> videos, EncoderRecipe recipe, ClipLoader clips) {
    this.recipe = recipe;
    this.clips = clips;
    this.examples =
        new TrainValidation<>(
            examples(videos.training(), recipe), examples(videos.validation(), recipe));
  }

  /** The percentage of validation clips whose middle's phase is told, if both sides have phases. */
  OptionalDouble accuracy(VideoEncoder encoder, Monitor monitor) {
    int learnt = examples.training().size();
    int checked = examples.validation().size();
    if (learnt < 2 || checked == 0) {
      return OptionalDouble.empty();
    }
    RealMatrix features = standardised(features(encoder, monitor), learnt);
    int last = features.getColumnDimension() - 1;
    RealMatrix guesses =
        features
            .getSubMatrix(learnt, learnt + checked - 1, 0, last)
            .multiply(fit(features.getSubMatrix(0, learnt - 1, 0, last)));
    return IntStream.range(0, checked)
        .mapToDouble(
            row ->
                guesses.getRowVector(row).getMaxIndex() == examples.validation().get(row).phase()
                    ? 100
                    : 0)
        .average();
  }

  /** Up to the recipe's number of clips, which do not overlap, spread evenly over the videos. */
  private static List<Example> examples(List<Labelled> videos, EncoderRecipe recipe) {
    int frames = recipe.network().frames();
    List<Example> all = new ArrayList<>();
    for (Labelled video : videos) {
      for (int first = 0; first + frames <= video.phases().size(); first += frames) {
        int phase = video.phases().get(first + frames / 2);
        if (phase != Losses.UNLABELLED) {
          all.add(
              new Example(
                  new ClipLoader.Window(video.footage(), first, List.of(AugmentedView.PLAIN)),
                  phase));
        }
      }
    }
    int count = Math.min(all.size(), recipe.probeClips());
    return LongStream.range(0, count)
        .mapToObj(index -> all.get((int) (index * all.size() / count)))
        .toList();
  }

  private RealMatrix features(VideoEncoder encoder, Monitor monitor) {
    List<ClipLoader.Window> windows = examples.map(Example::window).all();
    RealMatrix features = new BlockRealMatrix(windows.size(), encoder.width());
    for (int first = 0; first < windows.size(); first += recipe.atOnce()) {
      monitor.progress("Checking what it sees", (double) first / windows.size());
      List<ClipLoader.Window> some =
          windows.subList(first, Math.min(windows.size(), first + recipe.atOnce()));
      try (Scope scope = Scope.open()) {
        float[] values = encoder.encode(clips.pictures(clips.read(some))).toFloats();
        for (int at = 0; at < values.length; at++) {
          features.setEntry(first + at / encoder.width(), at % encoder.width(), values[at]);
        }
      }
    }
    return features;
  }

  /** By the first {@code learnt} rows, and with a last column of ones. */
  private static RealMatrix standardised(RealMatrix features, int learnt) {
    int width = features.getColumnDimension();
    RealMatrix standard = new BlockRealMatrix(features.getRowDimension(), width + 1).scalarAdd(1);
    for (int column = 0; column < width; column++) {
      double[] values = features.getColumn(column);
      double mean = StatUtils.mean(values, 0, learnt);
      double deviation = Math.sqrt(StatUtils.variance(values, 0, learnt) + 1e-12);
      standard.setColumn(
          column, Arrays.stream(values).map(value -> (value - mean) / deviation).toArray());
    }
    return standard;
  }

  private RealMatrix fit(RealMatrix features) {
    List<Example> taught = examples.training();
    RealMatrix targets =
        new BlockRealMatrix(
            taught.size(), 1 + taught.stream().mapToInt(Example::phase).max().orElseThrow());
    IntStream.range(0, taught.size())
        .forEach(row -> targets.setEntry(row, taught.get(row).phase(), 1));
    RealMatrix penalty =
        MatrixUtils.createRealIdentityMatrix(features.getColumnDimension())
            .scalarMultiply(RIDGE * taught.size());
    RealMatrix across = features.transpose();
    return new LUDecomposition(across.multiply(features).add(penalty))
        .getSolver()
        .solve(across.multiply(targets));
  }
}
