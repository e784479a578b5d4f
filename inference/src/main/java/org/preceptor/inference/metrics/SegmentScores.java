package org.preceptor.inference.metrics;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Scores predicted phases segment by segment, which shows the flicker that accuracy hides (Lea et
 * al., CVPR 2017). Figures are in percent, and samples with no true phase are cut out first.
 */
public final class SegmentScores {
  private record Pair(List<PhaseInterval> truth, List<PhaseInterval> predicted) {}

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
    List<PhaseInterval> truth = video.truth();
    BitSet claimed = new BitSet();
    int first = 0;
    for (PhaseInterval guess : video.predicted()) {
      // The true segments leave no gap, so one of them holds the start of every guess.
      while (truth.get(first).end() <= guess.start()) {
        first++;
      }
      IntStream.range(first, truth.size())
          .takeWhile(index -> truth.get(index).start() < guess.end())
          .boxed()
          .max(Comparator.comparingDouble(index -> guess.overlap(truth.get(index))))
          .filter(best -> guess.overlap(truth.get(best)) >= overlap)
          .ifPresent(claimed::set);
    }
    return claimed.cardinality();
  }

  private static int distance(Pair video) {
    return EditDistance.between(phases(video.truth()), phases(video.predicted()));
  }

  private static int[] phases(List<PhaseInterval> stints) {
    return stints.stream().mapToInt(PhaseInterval::phase).toArray();
  }

  private static List<PhaseInterval> stints(LabelledVideo video, int[] phases) {
    return PhaseInterval.of(video.scored().map(sample -> phases[sample]).toArray());
  }
}
