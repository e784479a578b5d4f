package org.preceptor.app.ui.review.assess;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** Questions that the keyboard answers one after another. */
public final class Questionnaire {
  private final IntegerProperty row = new SimpleIntegerProperty();
  private final ObservableValue<List<GridRow>> questions;
  private final Predicate<GridRow> startsARun;

  /** There are no {@code questions} between one case and the next. */
  public Questionnaire(ObservableValue<List<GridRow>> questions) {
    this(questions, any -> false);
  }

  /** The keyboard does not run on into a question that {@code startsARun}. */
  Questionnaire(ObservableValue<List<GridRow>> questions, Predicate<GridRow> startsARun) {
    this.questions = questions;
    this.startsARun = startsARun;
    questions.subscribe((was, now) -> goToRow(row.get()));
  }

  public ObservableValue<List<GridRow>> questions() {
    return questions;
  }

  /** The index of the row that the keyboard answers next. */
  ObservableValue<Number> row() {
    return row;
  }

  public Optional<GridRow> marked() {
    return questions.getValue().stream().skip(row.get()).findFirst();
  }

  /** Marks the first row that has no answer, or else the first. */
  public void begin() {
    goToRow(
        questions.getValue().stream().map(each -> each.answer().isEmpty()).toList().indexOf(true));
  }

  void goToRow(int index) {
    row.set(Math.max(0, Math.min(questions.getValue().size() - 1, index)));
  }

  /** A click on an optional question's answer takes it away. */
  void click(int index, Prompt.Option option) {
    goToRow(index);
    marked()
        .ifPresent(
            question -> {
              boolean again =
                  question.prompt().kind().isOptional()
                      && question.answer().equals(Optional.of(option));
              question.give().accept(again ? Optional.empty() : Optional.of(option));
            });
  }

  /**
   * Answers the marked row with a key, and moves down. N leaves an optional question unanswered.
   *
   * @return whether that was the last row of its run
   */
  public boolean press(String key) {
    if (marked().isEmpty()) {
      return false;
    }
    GridRow question = marked().get();
    Optional<Prompt.Option> option =
        question.prompt().options().stream().filter(each -> each.key().equals(key)).findFirst();
    if (option.isEmpty() && !key.equals(Prompt.NOT_ASSESSABLE)) {
      return false;
    }
    int answered = row.get();
    question.give().accept(option);
    goToRow(answered + 1);
    return row.get() == answered || marked().filter(startsARun).isPresent();
  }

  /** Moves the marked row's answer along its scale, which reaches points that have no digit. */
  void nudge(int steps) {
    marked()
        .ifPresent(
            question -> {
              List<Prompt.Option> scale =
                  question.prompt().options().stream()
                      .filter(each -> !each.key().equals(Prompt.NOT_ASSESSABLE))
                      .toList();
              int next =
                  question
                      .answer()
                      .filter(scale::contains)
                      .map(given -> scale.indexOf(given) + steps)
                      .orElse(steps > 0 ? 0 : scale.size() - 1);
              if (next >= 0 && next < scale.size()) {
                question.give().accept(Optional.of(scale.get(next)));
              }
            });
  }
}
