package org.preceptor.inference.higata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * A phrase that raters used only with high, or only with low, scores for one item.
 *
 * @param phrase lower-case words, separated by spaces
 * @param place the item's place in the {@link ScoreVector}
 * @param bound the score that nearly all its reports reached, if {@code high}, or else stayed
 *     within
 */
record Cue(String phrase, int place, double bound, boolean high) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final int LONGEST_PHRASE = 4;
  private static final int FEWEST_REPORTS = 5;
  private static final double NEARLY_ALL = 0.95;

  /** Thousands of phrases are tried, so only a very unlikely pattern is believed. */
  private static final double BY_CHANCE = 1e-4;

  /** Keeps the file well under the limit for a model's JSON. */
  private static final int MOST = 20_000;

  /** A report with its scores in points, by place, which are NaN where unknown. */
  record Scored(String report, List<Double> points) {}

  /** The cues in some reports. A phrase is left out where a part of it says as much. */
  static List<Cue> learn(List<Scored> reports) {
    Map<String, List<Scored>> uses =
        new TreeMap<>(
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    reports.forEach(
        one ->
            phrases(one.report())
                .forEach(
                    phrase -> uses.computeIfAbsent(phrase, unused -> new ArrayList<>()).add(one)));
    uses.values().removeIf(using -> using.size() < FEWEST_REPORTS);
    Set<Cue> cues = new LinkedHashSet<>();
    for (int place = 0; place < reports.get(0).points().size(); place++) {
      for (boolean high : List.of(true, false)) {
        double[] all = weakestFirst(reports, place, high);
        for (Map.Entry<String, List<Scored>> use : uses.entrySet()) {
          OptionalDouble bound = bound(weakestFirst(use.getValue(), place, high), all);
          if (bound.isPresent()) {
            Cue cue =
                new Cue(
                    use.getKey(), place, high ? bound.getAsDouble() : -bound.getAsDouble(), high);
            if (phrases(cue.phrase).stream().map(cue::withPhrase).noneMatch(cues::contains)) {
              cues.add(cue);
            }
          }
        }
      }
    }
    return cues.stream().limit(MOST).toList();
  }

  /** Every run of up to four words in a text. */
  static Set<String> phrases(String text) {
    List<String> words =
        WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
    Set<String> phrases = new HashSet<>();
    for (int first = 0; first < words.size(); first++) {
      for (int end = first + 1; end <= Math.min(words.size(), first + LONGEST_PHRASE); end++) {
        phrases.add(String.join(" ", words.subList(first, end)));
      }
    }
    return phrases;
  }

  /** By how many points a score is on the wrong side of the bound. */
  double missedBy(double points) {
    return high ? bound - points : points - bound;
  }

  private Cue withPhrase(String other) {
    return new Cue(other, place, bound, high);
  }

  /** The known scores, negated when looking for low ones, so that more is always stronger. */
  private static double[] weakestFirst(List<Scored> reports, int place, boolean high) {
    return reports.stream()
        .mapToDouble(one -> one.points().get(place) * (high ? 1 : -1))
        .filter(Double::isFinite)
        .sorted()
        .toArray();
  }

  /** What nearly all of {@code scores} reach, if that is far more often than {@code all} do. */
  private static OptionalDouble bound(double[] scores, double[] all) {
    if (scores.length < FEWEST_REPORTS) {
      return OptionalDouble.empty();
    }
    int reaching = (int) Math.ceil(NEARLY_ALL * scores.length);
    double bound = scores[scores.length - reaching];
    double usualShare =
        Arrays.stream(all).filter(score -> score >= bound).count() / (double) all.length;
    double chance =
        1
            - new BinomialDistribution(null, scores.length, usualShare)
                .cumulativeProbability(reaching - 1);
    return chance < BY_CHANCE ? OptionalDouble.of(bound) : OptionalDouble.empty();
  }
}
