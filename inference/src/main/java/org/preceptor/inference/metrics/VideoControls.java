package org.preceptor.inference.metrics;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * Tests whether drafts come from the video. With few reports to learn from, a language model can
 * score well by writing the average one, so its ROUGE-L is held against two ways of not looking.
 *
 * @param own each case's score for its own draft
 * @param shuffled its mean score for the drafts of other cases' videos, which is what shuffling the
 *     videos between the cases gives on average
 * @param typical its score for the most typical report
 */
public record VideoControls(List<Double> own, List<Double> shuffled, List<Double> typical) {
  /** With fewer cases than this, no verdict is given. */
  public static final int FEWEST_CASES = 5;

  /** How the {@link #sentence} of a model that failed either control begins. */
  public static final String FAILED = "It does not seem to use the video";

  /** How many other texts each is compared with, at most, so that the work grows only linearly. */
  private static final int MOST_OTHERS = 100;

  private static final double CONFIDENCE = 0.95;

  /** What the controls show. */
  public enum Verdict {
    USES_THE_VIDEO,
    NO_BETTER_THAN_SHUFFLED,
    NO_BETTER_THAN_TYPICAL,
    TOO_FEW_CASES
  }

  /**
   * Scores at least two drafts against the references in the same places.
   *
   * @param training the reports that the model learnt from; if there are none to be had, each
   *     case's typical report is taken from the other references
   */
  public static VideoControls of(
      List<String> references, List<String> drafts, List<String> training) {
    if (references.size() < 2 || references.size() != drafts.size()) {
      throw new IllegalArgumentException("Shuffling needs two or more pairs of texts");
    }
    List<String> pool = training.isEmpty() ? references : training;
    List<Integer> typical = mostTypicalFirst(pool);
    IntUnaryOperator typicalFor =
        index -> typical.get(training.isEmpty() && typical.get(0) == index ? 1 : 0);
    return new VideoControls(
        each(references, index -> ReportScores.rougeL(references.get(index), drafts.get(index))),
        each(references, index -> againstOthers(references.get(index), drafts, index)),
        each(
            references,
            index ->
                ReportScores.rougeL(
                    references.get(index), pool.get(typicalFor.applyAsInt(index)))));
  }

  /** A control is beaten only by more than chance would give, in a one-sided paired t-test. */
  public Verdict verdict() {
    if (own.size() < FEWEST_CASES) {
      return Verdict.TOO_FEW_CASES;
    }
    if (!beats(shuffled)) {
      return Verdict.NO_BETTER_THAN_SHUFFLED;
    }
    return beats(typical) ? Verdict.USES_THE_VIDEO : Verdict.NO_BETTER_THAN_TYPICAL;
  }

  /** The verdict, in a surgeon's words. */
  public String sentence() {
    return switch (verdict()) {
      case USES_THE_VIDEO ->
          "Its drafts come from the video: on %d cases they fitted their own case better than other cases' drafts did, and better than a typical report."
              .formatted(own.size());
      case NO_BETTER_THAN_SHUFFLED ->
          FAILED
              + ": on %d cases, its drafts fitted their own case no better than drafts written for other videos."
                  .formatted(own.size());
      case NO_BETTER_THAN_TYPICAL ->
          FAILED
              + ": on %d cases, giving every trainee the same typical report did as well as its drafts."
                  .formatted(own.size());
      case TOO_FEW_CASES -> tooFew(own.size());
    };
  }

  /** Says that this many cases cannot give a verdict. */
  public static String tooFew(int cases) {
    return "Whether its drafts come from the video is not known: that takes %d cases to check it on, and there %s."
        .formatted(FEWEST_CASES, cases == 1 ? "was 1" : "were " + cases);
  }

  /** The mean and deviation of one of the three lists. */
  public static Average average(List<Double> scores) {
    return Average.of(scores.stream().mapToDouble(Double::doubleValue).toArray());
  }

  private boolean beats(List<Double> control) {
    Average lead = average(each(own, index -> own.get(index) - control.get(index)));
    double error = lead.deviation().orElseThrow() / Math.sqrt(own.size());
    double needed = new TDistribution(own.size() - 1).inverseCumulativeProbability(CONFIDENCE);
    // Drafts that are all alike lead by nothing but rounding, which has no spread either.
    return lead.mean() > Math.max(1e-9, needed * error);
  }

  private static List<Integer> mostTypicalFirst(List<String> reports) {
    List<Double> likeness =
        each(reports, index -> againstOthers(reports.get(index), reports, index));
    return IntStream.range(0, reports.size())
        .boxed()
        .sorted(Comparator.comparing(likeness::get).reversed())
        .toList();
  }

  private static double againstOthers(String reference, List<String> texts, int own) {
    return IntStream.rangeClosed(1, Math.min(MOST_OTHERS, texts.size() - 1))
        .mapToDouble(
            shift -> ReportScores.rougeL(reference, texts.get((own + shift) % texts.size())))
        .average()
        .orElse(0);
  }

  private static List<Double> each(List<?> cases, IntToDoubleFunction score) {
    return IntStream.range(0, cases.size()).mapToDouble(score).boxed().toList();
  }
}
