package org.preceptor.inference.metrics;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * Tests whether drafts come from the video. With few reports to learn from, a language model can
 * score well by writing the average one, so its ROUGE-L is held against three ways of not looking.
 *
 * @param own each case's score for its own draft
 * @param shuffled its mean score for the drafts of other cases' videos, which is what shuffling the
 *     videos between the cases gives on average
 * @param typical its score for the most typical report
 * @param zeroed its score for what the model writes from a prefix of zeros, if there is a model
 */
public record VideoControls(
    List<Double> own, List<Double> shuffled, List<Double> typical, Optional<List<Double>> zeroed) {
  /** With fewer cases than this, no verdict is given. */
  public static final int FEWEST_CASES = 5;

  /** How the {@link #sentence} of a model that failed a control begins. */
  public static final String FAILED = "It does not seem to use the video";

  /** How many other texts each is compared with, at most, so that the work grows only linearly. */
  private static final int MOST_OTHERS = 100;

  private static final double CONFIDENCE = 0.95;

  /** What the controls show. */
  public enum Verdict {
    USES_THE_VIDEO,
    NO_BETTER_THAN_SHUFFLED,
    NO_BETTER_THAN_TYPICAL,
    NO_BETTER_THAN_ZEROED,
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
                ReportScores.rougeL(references.get(index), pool.get(typicalFor.applyAsInt(index)))),
        Optional.empty());
  }

  /** The same, with the third control: the one draft that a zeroed prefix gives for any case. */
  public static VideoControls of(
      List<String> references, List<String> drafts, List<String> training, String zeroedDraft) {
    VideoControls two = of(references, drafts, training);
    return new VideoControls(
        two.own,
        two.shuffled,
        two.typical,
        Optional.of(
            each(references, index -> ReportScores.rougeL(references.get(index), zeroedDraft))));
  }

  /** The report that is most like the others. */
  public static Optional<String> mostTypical(List<String> reports) {
    return mostTypicalFirst(reports).stream().findFirst().map(reports::get);
  }

  /** A control is beaten only by more than chance would give, in a one-sided paired t-test. */
  public Verdict verdict() {
    if (own.size() < FEWEST_CASES) {
      return Verdict.TOO_FEW_CASES;
    }
    if (!beats(shuffled)) {
      return Verdict.NO_BETTER_THAN_SHUFFLED;
    }
    if (!beats(typical)) {
      return Verdict.NO_BETTER_THAN_TYPICAL;
    }
    return zeroed.map(this::beats).orElse(true)
        ? Verdict.USES_THE_VIDEO
        : Verdict.NO_BETTER_THAN_ZEROED;
  }

  /** The verdict, in a surgeon's words. */
  public String sentence() {
    return switch (verdict()) {
      case USES_THE_VIDEO ->
          "Its drafts come from the video: on %d cases they fitted their own case better than other cases' drafts did, and better than a typical report%s."
              .formatted(
                  own.size(), zeroed.isPresent() ? " or a draft written without the video" : "");
      case NO_BETTER_THAN_SHUFFLED ->
          FAILED
              + ": on %d cases, its drafts fitted their own case no better than drafts written for other videos."
                  .formatted(own.size());
      case NO_BETTER_THAN_TYPICAL ->
          FAILED
              + ": on %d cases, giving every trainee the same typical report did as well as its drafts."
                  .formatted(own.size());
      case NO_BETTER_THAN_ZEROED ->
          FAILED
              + ": on %d cases, what it wrote without the video did as well as its drafts."
                  .formatted(own.size());
      case TOO_FEW_CASES -> tooFew(own.size());
    };
  }

  /** Says that this many cases cannot give a verdict. */
  public static String tooFew(int cases) {
    return "Whether its drafts come from the video is not known: that takes %d cases to check it on, and there %s."
        .formatted(FEWEST_CASES, cases == 1 ? "was 1" : "were " + cases);
  }

  /** The mean and deviation of one of the lists. */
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
