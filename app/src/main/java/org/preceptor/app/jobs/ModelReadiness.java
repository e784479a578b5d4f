package org.preceptor.app.jobs;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.metrics.VideoControls;

/** Whether a model is usable yet, by rules of thumb on the figures of its card. */
public record ModelReadiness(Grade grade, String reason) {
  /** The card's figure for the mean mark of cross-validation. */
  public static final String CROSS_VALIDATED = "crossValidated";

  /** The card's figure for the mean mark of a guess, on the same cases as the model's. */
  public static final String GUESSED = "guessed";

  /**
   * With a number from 1 after it, the card's figure for one case that cross-validation left out.
   */
  public static final String LEFT_OUT = "leftOutAccuracy";

  /** The card's figure for the mean average precision of the units that a model sees. */
  public static final String UNIT_PRECISION = "unitPrecision";

  /** The same for a guess from the true phase. */
  public static final String GUESSED_UNIT_PRECISION = "guessedUnitPrecision";

  private static final double GOOD_ACCURACY = 85;
  private static final double ROUGH_ACCURACY = 65;
  private static final double LEAD_OVER_A_GUESS = 10;
  private static final double GOOD_SHARE_OF_ERROR = 0.5;
  private static final double ROUGH_SHARE_OF_ERROR = 0.8;
  private static final int FEW_CASES = 5;

  /** From best to worst. */
  public enum Grade {
    USABLE("Usable for drafts that a person checks."),
    ROUGH("Usable only as a rough start."),
    NOT_YET("Not usable yet: it needs more cases."),
    UNKNOWN("Nobody knows yet whether it is usable.");

    private final String words;

    Grade(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }

    /** As JSON spells it. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The name on a card of one of the two figures above, for a kind of model. */
  public static String figure(String which, ModelTask kind) {
    return which + (kind == ModelTask.PHASES ? "Accuracy" : "Error");
  }

  /** Good scores do not make up for drafts that would have been the same for any video. */
  public static ModelReadiness of(ModelCard card) {
    return card.cautions().stream()
        .filter(caution -> caution.startsWith(VideoControls.FAILED))
        .findFirst()
        .map(failure -> new ModelReadiness(Grade.NOT_YET, failure))
        .orElseGet(() -> withUnits(ofFigures(card), card));
  }

  /**
   * No scored real video is public, so only a project's own cases can prove a report model's
   * scores.
   */
  public static Optional<String> doubtAboutScores(ModelCard card) {
    Grade grade = ofFigures(card).grade();
    boolean proven =
        !card.validFor().synthetic()
            && card.snapshot().validation().size() >= ModelCard.FEW_CASES
            && (grade == Grade.USABLE || grade == Grade.ROUGH);
    return card.kind() != ModelTask.REPORTS || proven
        ? Optional.empty()
        : Optional.of(
            "Its predicted scores are unproven on real video, until they beat a guess on %d held-out real cases."
                .formatted(ModelCard.FEW_CASES));
  }

  /** The accuracy on each case that cross-validation left out, in the order of the card's cases. */
  public static List<Double> leftOut(ModelCard card) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> card.metrics().get(LEFT_OUT + number))
        .takeWhile(Objects::nonNull)
        .toList();
  }

  /** Right phases do not make up for units that the phase alone would have told as well. */
  private static ModelReadiness withUnits(ModelReadiness verdict, ModelCard card) {
    Double seen = card.metrics().get(UNIT_PRECISION);
    Double guess = card.metrics().get(GUESSED_UNIT_PRECISION);
    if (seen == null || guess == null || seen > guess) {
      return verdict;
    }
    return new ModelReadiness(
        Grade.NOT_YET,
        verdict.reason + " It tells what is in view no better than a guess from the phase.");
  }

  private static ModelReadiness ofFigures(ModelCard card) {
    boolean phases = card.kind() == ModelTask.PHASES;
    boolean validated = !card.snapshot().validation().isEmpty();
    String own = phases ? "accuracy" : "overallError";
    Double mark = card.metrics().get(validated ? own : figure(CROSS_VALIDATED, card.kind()));
    Double guess = card.metrics().get(figure(GUESSED, card.kind()));
    if (mark == null || guess == null) {
      return new ModelReadiness(
          Grade.UNKNOWN, "It has not been marked on cases that it did not learn from.");
    }
    // Format 1 guessed the commonest phase, which is far easier to beat.
    if (phases && card.format() == 1 && ofAccuracy(mark, guess) != Grade.NOT_YET) {
      return new ModelReadiness(
          Grade.UNKNOWN, "It has not been compared with a guess from the clock.");
    }
    int crossValidated =
        leftOut(card).isEmpty() ? card.snapshot().training().size() : leftOut(card).size();
    int cases = validated ? card.snapshot().validation().size() : crossValidated;
    String where =
        validated
            ? "On %d held-out %s".formatted(cases, cases == 1 ? "case" : "cases")
            : "Cross-validated on %d cases".formatted(cases);
    String finding =
        phases
            ? "%s, it had the right phase %.0f%% of the time, where a guess from the clock gets"
                + " %.0f%%.%s"
            : "%s, its rating was out by %.2f points on average, and a guess by %.2f.%s";
    return new ModelReadiness(
        phases ? ofAccuracy(mark, guess) : ofError(mark, guess),
        String.format(
            Locale.ROOT,
            finding,
            where,
            mark,
            guess,
            cases < FEW_CASES ? " So few cases give only a rough idea." : ""));
  }

  /** The grade and its reason. */
  public String words() {
    return grade.words() + " " + reason;
  }

  private static Grade ofAccuracy(double accuracy, double guess) {
    if (accuracy < Math.max(ROUGH_ACCURACY, guess + LEAD_OVER_A_GUESS)) {
      return Grade.NOT_YET;
    }
    return accuracy < GOOD_ACCURACY ? Grade.ROUGH : Grade.USABLE;
  }

  private static Grade ofError(double error, double guess) {
    if (error >= ROUGH_SHARE_OF_ERROR * guess) {
      return Grade.NOT_YET;
    }
    return error > GOOD_SHARE_OF_ERROR * guess ? Grade.ROUGH : Grade.USABLE;
  }
}
