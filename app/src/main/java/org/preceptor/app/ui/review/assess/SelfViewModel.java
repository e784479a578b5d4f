package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.SelfAssessment;

/** The trainee's assessment of their own case, first by itself and then beside the rater's. */
public final class SelfViewModel {
  /** One question, with the trainee's answer and the rater's. Either may be empty. */
  record Pair(String name, String trainee, String rater) {
    boolean differs() {
      return !trainee.isEmpty() && !rater.isEmpty() && !trainee.equals(rater);
    }
  }

  final Questionnaire questionnaire;
  final StringProperty reflection = new SimpleStringProperty("");
  final BooleanProperty comparing = new SimpleBooleanProperty();
  private final BooleanProperty assessing = new SimpleBooleanProperty();
  private final OwnAssessment own;
  private final Notices notices;
  private SelfAssessment asHandedOver = SelfAssessment.NONE;

  public SelfViewModel(Desk desk, OwnAssessment own) {
    this.own = own;
    notices = desk.services().notices();
    questionnaire = new Questionnaire(Optionals.map(own.form(), this::questions, List.of()));
    own.form().subscribe((was, now) -> reflection.set(self().reflection()));
    reflection.subscribe((was, now) -> own.type(changing(self -> self.withReflection(now))));
    desk.openCase().wanted().subscribe((was, now) -> close());
    desk.rater().subscribe((was, now) -> close());
  }

  /** Whether the trainee has the keyboard, so that nobody else's judgement may be on show. */
  public ObservableValue<Boolean> assessing() {
    return assessing;
  }

  /** Whether the rater has it, and so may see and change their own work. */
  public ObservableValue<Boolean> withRater() {
    return assessing.not();
  }

  ObservableValue<Boolean> given() {
    return own.form().map(any -> !self().isBlank());
  }

  /** Shows the two side by side, or hands over to a trainee who has yet to answer. */
  void open() {
    if (self().isBlank()) {
      handOver();
    } else {
      comparing.set(true);
    }
  }

  void handOver() {
    if (own.admitsEdit()) {
      asHandedOver = self();
      own.history().endTyping();
      // A notice of a model's draft, or of a score that was undone, is not for the trainee.
      notices.clear();
      comparing.set(false);
      questionnaire.begin();
      assessing.set(true);
    }
  }

  /** A rater who has yet to score is not shown the trainee's scores unasked. */
  void handBack() {
    own.flush();
    assessing.set(false);
    if (!self().isBlank()) {
      comparing.set(own.form().getValue().filter(it -> it.unanswered().isEmpty()).isPresent());
      if (!comparing.get()) {
        notices.goodNews("The self-assessment is kept. Score the case, and then compare the two.");
      }
    }
  }

  /** Whether an undo would reach past the trainee's own answers, to work that is out of sight. */
  boolean guardsUndo() {
    return assessing.get() && self().equals(asHandedOver);
  }

  ObservableValue<List<Pair>> pairs() {
    return Optionals.map(own.form(), SelfViewModel::pairs, List.of());
  }

  private static List<Pair> pairs(Form form) {
    Debrief debrief = form.assessment().debrief();
    List<Pair> all = new ArrayList<>();
    for (RubricItem item : form.rows()) {
      all.add(
          new Pair(
              item.name(),
              debrief.self().answerTo(item).map(Score::text).orElse(""),
              form.score(item).map(Score::text).orElse("")));
    }
    all.add(
        new Pair(
            "Autonomy",
            debrief.self().autonomy().map(Autonomy.Level::title).orElse(""),
            debrief.autonomy().overall().map(Autonomy.Level::title).orElse("")));
    return all;
  }

  private List<GridRow> questions(Form form) {
    SelfAssessment self = form.assessment().debrief().self();
    List<GridRow> all = new ArrayList<>();
    for (RubricItem item : form.rows()) {
      all.add(
          GridRow.score(
              form.rubric(),
              item,
              self.answerTo(item),
              score -> own.edit(changing(old -> old.withAnswer(item, score)))));
    }
    all.add(
        GridRow.autonomy(
            "Autonomy",
            Prompt.Kind.AUTONOMY,
            self.autonomy(),
            level -> own.edit(changing(old -> old.withAutonomy(level)))));
    return all;
  }

  private void close() {
    assessing.set(false);
    comparing.set(false);
  }

  private SelfAssessment self() {
    return own.form()
        .getValue()
        .map(form -> form.assessment().debrief().self())
        .orElse(SelfAssessment.NONE);
  }

  private static UnaryOperator<Assessment> changing(UnaryOperator<SelfAssessment> change) {
    return assessment ->
        assessment.withDebrief(debrief -> debrief.withSelf(change.apply(debrief.self())));
  }
}
