package org.preceptor.app.workflow.models.evaluate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.Plural;

/**
 * Two models' marks on the same cases, none of which either had learnt from when it was marked.
 *
 * @param challenger the model that is up for adoption
 * @param holder the one that it would replace
 * @param notes why the marks are not the whole story
 */
public record ModelComparison(
    SavedModel challenger, SavedModel holder, List<Row> rows, List<String> notes) {
  /**
   * Smaller differences in the mean are called a tie: a percentage point, or a twentieth of a
   * point.
   */
  private static final double LEAST_ACCURACY = 1;

  private static final double LEAST_ERROR = 0.05;

  /** One case's marks: percent of the time right for phases, and points of error for reports. */
  public record Row(Case subject, double challenger, double holder) {}

  public double challengersMean() {
    return rows.stream().mapToDouble(Row::challenger).average().orElseThrow();
  }

  public double holdersMean() {
    return rows.stream().mapToDouble(Row::holder).average().orElseThrow();
  }

  /** The model with the better mean, unless they are about level. */
  public Optional<SavedModel> winner() {
    double lead = lead(challengersMean(), holdersMean());
    if (Math.abs(lead) < (ofPhases() ? LEAST_ACCURACY : LEAST_ERROR)) {
      return Optional.empty();
    }
    return Optional.of(lead > 0 ? challenger : holder);
  }

  /** What the marks are. */
  public String measure() {
    return ofPhases() ? "Time with the right phase" : "Error of the rating, in points";
  }

  /** A mark as it is shown. */
  public String words(double mark) {
    return String.format(Locale.ROOT, ofPhases() ? "%.1f%%" : "%.2f", mark);
  }

  /** Which did better, in a sentence. */
  public String summary() {
    String cases = Plural.of(rows.size(), "held-out case");
    if (winner().isEmpty()) {
      return "%s and %s are about level on %s.".formatted(challenger.name(), holder.name(), cases);
    }
    boolean challengerWon = winner().get().equals(challenger);
    long wins =
        rows.stream()
            .filter(row -> lead(row.challenger(), row.holder()) * (challengerWon ? 1 : -1) > 0)
            .count();
    return "%s did better on average, and on %d of %s."
        .formatted(winner().get().name(), wins, cases);
  }

  private double lead(double first, double second) {
    return ofPhases() ? first - second : second - first;
  }

  private boolean ofPhases() {
    return challenger.kind() == ModelTask.PHASES;
  }
}
