package org.preceptor.app.ui.assess;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Sitting;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;

/**
 * The rater's assessment. A score is saved at once, and the narrative shortly after each change.
 */
final class AssessViewModel {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneId.systemDefault());

  /** Whether the store has what the form shows. */
  enum Saving {
    NOTHING_YET(""),
    PENDING("Saving…"),
    SAVED("Saved"),
    FAILED("Not saved");

    final String words;

    Saving(String words) {
      this.words = words;
    }
  }

  /** A sitting, and the assessment as it now stands in it. */
  record Form(Sitting sitting, Assessment assessment) {
    Rubric rubric() {
      return sitting.subject().rubric();
    }

    /** The items, and then the overall rating. */
    List<RubricItem> rows() {
      return Stream.concat(rubric().items().stream(), Stream.of(rubric().overall())).toList();
    }

    Optional<Score> score(RubricItem row) {
      return row.equals(rubric().overall())
          ? assessment.overall()
          : Optional.ofNullable(assessment.scores().get(row.name()));
    }
  }

  private final ObjectProperty<Optional<Form>> form = new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Saving> saving = new SimpleObjectProperty<>(Saving.NOTHING_YET);
  private final IntegerProperty row = new SimpleIntegerProperty();
  private final StringProperty narrative = new SimpleStringProperty("");
  private final OpenCase openCase;
  private final Executor shortly;
  private boolean unsent;

  /** {@code shortly} runs a save after a pause, so that a run of keystrokes is one revision. */
  AssessViewModel(OpenCase openCase, Executor shortly) {
    this.openCase = openCase;
    this.shortly = shortly;
    openCase.sitting().addListener((changed, was, now) -> open(now));
    narrative.addListener((changed, was, now) -> type(now));
  }

  ObservableValue<Optional<Form>> form() {
    return form;
  }

  ObservableValue<Saving> saving() {
    return saving;
  }

  StringProperty narrative() {
    return narrative;
  }

  /** The index of the row that the keyboard scores next. */
  ObservableValue<Number> row() {
    return row;
  }

  void goToRow(int index) {
    form.get().ifPresent(open -> row.set(Math.max(0, Math.min(open.rows().size() - 1, index))));
  }

  void score(int index, Score score) {
    form.get()
        .ifPresent(
            open -> {
              RubricItem item = open.rows().get(index);
              row.set(index);
              change(
                  item.equals(open.rubric().overall())
                      ? assessment -> assessment.withOverall(score)
                      : assessment -> assessment.withScore(item.name(), score));
              flush();
            });
  }

  /** The score that a key stands for: a digit on the scale, or N for not assessable. */
  Optional<Score> scoreWithKey(String legend) {
    if (legend.equals("N")) {
      return Optional.of(Score.NOT_ASSESSABLE);
    }
    return form.get()
        .filter(open -> legend.matches("[0-9]"))
        .filter(open -> open.rubric().scale().contains(Integer.parseInt(legend)))
        .map(open -> Score.of(Integer.parseInt(legend)));
  }

  ObservableValue<Boolean> canSign() {
    return form.map(
        now -> now.filter(open -> !open.assessment.isSigned() && missing(open) == 0).isPresent());
  }

  /** What stands between the form and a signature, or whose signature it has. */
  ObservableValue<String> signature() {
    return form.map(now -> now.map(AssessViewModel::signature).orElse(""));
  }

  void sign() {
    if (canSign().getValue()) {
      flush();
      Form sent = form.get().orElseThrow();
      openCase.sign(sent.sitting, sent.assessment, stored -> heard(sent, stored));
    }
  }

  /** Sends what has not been saved yet. */
  void flush() {
    if (!unsent || form.get().isEmpty()) {
      return;
    }
    unsent = false;
    Form sent = form.get().get();
    openCase.save(sent.sitting, sent.assessment, stored -> heard(sent, stored));
  }

  /** News of a save is out of date once the rater has changed the form again. */
  private void heard(Form sent, Optional<Assessment> stored) {
    if (form.get().equals(Optional.of(sent))) {
      unsent = stored.isEmpty();
      saving.set(stored.isPresent() ? Saving.SAVED : Saving.FAILED);
      stored
          .filter(Assessment::isSigned)
          .ifPresent(signed -> form.set(Optional.of(new Form(sent.sitting, signed))));
    }
  }

  private void type(String text) {
    boolean saveIsDue = unsent && saving.get() == Saving.PENDING;
    change(assessment -> assessment.withNarrative(text));
    if (unsent && !saveIsDue) {
      shortly.execute(this::flush);
    }
  }

  private void change(UnaryOperator<Assessment> edit) {
    form.get()
        .ifPresent(
            open -> {
              Assessment edited = edit.apply(open.assessment);
              if (!edited.equals(open.assessment)) {
                unsent = true;
                saving.set(Saving.PENDING);
                form.set(Optional.of(new Form(open.sitting, edited)));
              }
            });
  }

  private void open(Optional<Sitting> next) {
    flush();
    unsent = false;
    Optional<Assessment> stored = next.map(Sitting::ownAssessment);
    // With no form, putting the stored words in the text box is not taken for typing.
    form.set(Optional.empty());
    narrative.set(stored.map(Assessment::narrative).orElse(""));
    row.set(0);
    form.set(next.map(sitting -> new Form(sitting, sitting.ownAssessment())));
    saving.set(stored.map(Assessment::isBlank).orElse(true) ? Saving.NOTHING_YET : Saving.SAVED);
  }

  private static int missing(Form open) {
    return open.assessment.unanswered(open.rubric()).size();
  }

  private static String signature(Form open) {
    return open.assessment
        .signedAt()
        .map(time -> "Signed " + DAY.format(time))
        .orElseGet(() -> missing(open) == 0 ? "Ready to sign" : missing(open) + " left to score");
  }
}
