package org.preceptor.inference.metrics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;

/**
 * Scores predicted phases sample by sample. Accuracy is averaged over videos. The other figures are
 * averaged over the videos whose truth has a phase, and then over phases.
 */
public final class PhaseScores {
  /** HTT-Net's Table III calls a phase hard if a baseline's Jaccard index is under this. */
  private static final double EASY_JACCARD = 85;

  private final List<LabelledVideo> videos;
  private final List<BitSet> correct;
  private final List<Integer> phases;
  private final List<Tally> whole;

  public PhaseScores(
      List<LabelledVideo> videos, int phaseCount, Protocol protocol, Neighbours neighbours) {
    this.videos = List.copyOf(videos);
    this.correct = videos.stream().map(video -> protocol.correct(video, neighbours)).toList();
    this.phases = IntStream.range(0, phaseCount).boxed().toList();
    this.whole = tallies(LabelledVideo::scored);
  }

  public Figures overall() {
    return ofPhases(phases);
  }

  /** The sample standard deviation: of accuracy between videos, and of the rest between phases. */
  public Figures deviation() {
    return figures(whole, phases, PhaseScores::deviation);
  }

  /** Accuracy is over the samples whose true phase is one of these. */
  public Figures ofPhases(List<Integer> chosen) {
    return figures(whole, chosen, DoubleStream::average);
  }

  public Figures ofVideo(int index) {
    return figures(List.of(whole.get(index)), phases, DoubleStream::average);
  }

  /** Over windows of this many seconds, each centred on a change of true phase. */
  public Figures nearTransitions(int seconds) {
    List<Tally> near = tallies(video -> video.scored().filter(video.nearTransitions(seconds)::get));
    return figures(near, phases, DoubleStream::average);
  }

  /** The phases that are easy, taking these predictions as the baseline. */
  public List<Integer> easyPhases() {
    return withJaccard(jaccard -> jaccard >= EASY_JACCARD);
  }

  /** The phases that are hard, taking these predictions as the baseline. */
  public List<Integer> hardPhases() {
    return withJaccard(jaccard -> jaccard < EASY_JACCARD);
  }

  /** Samples by true phase and then by predicted phase, whatever the protocol forgives. */
  public List<List<Integer>> confusion() {
    int[][] counts = new int[phases.size()][phases.size()];
    for (LabelledVideo video : videos) {
      video
          .scored()
          .filter(sample -> video.predicted()[sample] != LabelledVideo.NONE)
          .forEach(sample -> counts[video.truth()[sample]][video.predicted()[sample]]++);
    }
    return Arrays.stream(counts).map(row -> Arrays.stream(row).boxed().toList()).toList();
  }

  private List<Integer> withJaccard(DoublePredicate wanted) {
    return phases.stream()
        .filter(phase -> ofPhases(List.of(phase)).jaccard().stream().anyMatch(wanted))
        .toList();
  }

  private List<Tally> tallies(Function<LabelledVideo, IntStream> samples) {
    return IntStream.range(0, videos.size())
        .mapToObj(
            i ->
                new Tally(
                    videos.get(i), correct.get(i), samples.apply(videos.get(i)), phases.size()))
        .toList();
  }

  private static Figures figures(
      List<Tally> tallies, List<Integer> phases, Function<DoubleStream, OptionalDouble> summary) {
    return new Figures(
        summary.apply(tallies.stream().flatMapToDouble(tally -> tally.accuracy(phases).stream())),
        summary.apply(byPhase(tallies, phases, Tally::precision)),
        summary.apply(byPhase(tallies, phases, Tally::recall)),
        summary.apply(byPhase(tallies, phases, Tally::jaccard)));
  }

  private static DoubleStream byPhase(
      List<Tally> tallies,
      List<Integer> phases,
      BiFunction<Tally, Integer, OptionalDouble> figure) {
    return phases.stream()
        .map(
            phase ->
                tallies.stream()
                    .flatMapToDouble(tally -> figure.apply(tally, phase).stream())
                    .average())
        .flatMapToDouble(OptionalDouble::stream);
  }

  private static OptionalDouble deviation(DoubleStream figures) {
    double[] values = figures.toArray();
    return values.length < 2
        ? OptionalDouble.empty()
        : OptionalDouble.of(new StandardDeviation().evaluate(values));
  }
}
