package org.preceptor.app.ui.review.assess;

import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;

/** Scoring the rubric, one row after another. */
final class AssessViewModel {
  private final IntegerProperty row = new SimpleIntegerProperty();
  private final OwnAssessment own;

  AssessViewModel(OwnAssessment own) {
    this.own = own;
    own.form()
        .subscribe(
            (was, now) -> {
              if (was.isEmpty()) {
                row.set(0);
              }
            });
  }

  ObservableValue<Optional<Form>> form() {
    return own.form();
  }

  /** The index of the row that the keyboard scores next. */
  ObservableValue<Number> row() {
    return row;
  }

  /**
   * Marks the first row that has no answer, or else the first, and says whether it may be scored.
   */
  boolean begin() {
    form()
        .getValue()
        .ifPresent(
            open ->
                goToRow(
                    open.rows().stream()
                        .map(open::score)
                        .toList()
                        .indexOf(Optional.<Score>empty())));
    return own.admitsEdit();
  }

  void goToRow(int index) {
    form()
        .getValue()
        .ifPresent(open -> row.set(Math.max(0, Math.min(open.rows().size() - 1, index))));
  }

  void score(int index, Score score) {
    form()
        .getValue()
        .ifPresent(
            open -> {
              RubricItem item = open.rows().get(index);
              row.set(index);
              own.edit(
                  item.equals(open.rubric().overall())
                      ? assessment -> assessment.withOverall(score)
                      : assessment -> assessment.withScore(item.name(), score));
            });
  }

  /** Moves the marked row's score along the scale, which reaches points that have no digit. */
  void nudge(int steps) {
    form()
        .getValue()
        .ifPresent(
            open -> {
              Scale scale = open.rubric().scale();
              int next =
                  open.score(open.rows().get(row.get())).orElse(null) instanceof Score.Given given
                      ? given.value() + steps
                      : steps > 0 ? scale.min() : scale.max();
              if (scale.contains(next)) {
                score(row.get(), Score.of(next));
              }
            });
  }

  /** The score that a key stands for: a digit on the scale, or N for not assessable. */
  Optional<Score> scoreWithKey(String legend) {
    if (legend.equals("N")) {
      return Optional.of(Score.NOT_ASSESSABLE);
    }
    return form()
        .getValue()
        .filter(open -> legend.matches("[0-9]"))
        .filter(open -> open.rubric().scale().contains(Integer.parseInt(legend)))
        .map(open -> Score.of(Integer.parseInt(legend)));
  }
}
