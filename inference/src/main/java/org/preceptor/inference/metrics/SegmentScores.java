package org.preceptor.inference.metrics;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Scores predicted phases segment by segment, which shows the flicker that accuracy hides (Lea et
 * al., CVPR 2017). Figures are in percent, and samples with no true phase are cut out first.
 */
public final class SegmentScores {
  private record Pair(List<Stint> truth, List<Stint> predicted) {}

  private final List<Pair> videos;

  public SegmentScores(List<LabelledVideo> videos) {
    this.videos =
        videos.stream()
            .map(video -> new Pair(stints(video, video.truth()), stints(video, video.predicted())))
            .filter(pair -> !pair.truth().isEmpty())
            .toList();
  }

  /** F1 over the segments of all videos, where a hit overlaps its true segment by this share. */
  public OptionalDouble f1(double overlap) {
    int segments = videos.stream().mapToInt(v -> v.truth().size() + v.predicted().size()).sum();
    long hits = videos.stream().mapToLong(video -> hits(video, overlap)).sum();
    return segments == 0 ? OptionalDouble.empty() : OptionalDouble.of(200.0 * hits / segments);
  }

  /** The normalised Levenshtein similarity of the two orders of phases, averaged over videos. */
  public OptionalDouble edit() {
    return videos.stream()
        .mapToDouble(
            video ->
                100
                    - 100.0
                        * distance(video)
                        / Math.max(video.truth().size(), video.predicted().size()))
        .average();
  }

  /** A predicted segment claims the true one that it overlaps most, and each is claimed once. */
  private static long hits(Pair video, double overlap) {
    return video.predicted().stream()
        .flatMap(
            guess ->
                video.truth().stream()
                    .max(Comparator.comparingDouble(guess::overlap))
                    .filter(best -> guess.overlap(best) >= overlap)
                    .stream())
        .distinct()
        .count();
  }

  private static int distance(Pair video) {
    List<Stint> truth = video.truth();
    int[] row = IntStream.rangeClosed(0, truth.size()).toArray();
    for (Stint guess : video.predicted()) {
      int[] above = row.clone();
      row[0]++;
      for (int column = 1; column < row.length; column++) {
        int swap = truth.get(column - 1).phase() == guess.phase() ? 0 : 1;
        row[column] =
            Math.min(above[column - 1] + swap, 1 + Math.min(above[column], row[column - 1]));
      }
    }
    return row[truth.size()];
  }

  private static List<Stint> stints(LabelledVideo video, int[] phases) {
    return Stint.of(video.scored().map(sample -> phases[sample]).toArray());
  }
}
