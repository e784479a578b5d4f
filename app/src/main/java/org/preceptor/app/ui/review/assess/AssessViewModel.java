package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.cases.EditCase;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.exchange.sheets.CaseField;

/** What the Score tab asks: the rubric, the trainee's autonomy, and how hard the case was. */
final class AssessViewModel {
  /** Whether autonomy is also asked for each phase. */
  final BooleanProperty byPhase = new SimpleBooleanProperty();

  final Questionnaire questionnaire;
  private final OptionalProperty<Integer> difficulty = new OptionalProperty<>();
  private final Desk desk;
  private final OwnAssessment own;

  AssessViewModel(Desk desk, OwnAssessment own) {
    this.desk = desk;
    this.own = own;
    desk.openCase().subject().subscribe(this::showDifficulty);
    questionnaire =
        new Questionnaire(
            Bindings.createObjectBinding(
                () -> own.form().getValue().map(this::questions).orElse(List.of()),
                own.form(),
                byPhase,
                difficulty),
            AssessViewModel::startsARun);
  }

  /** Where a digit goes while nothing is being scored, and what S would ask next. */
  ObservableValue<String> idleHint() {
    return questionnaire
        .questions()
        .map(
            all ->
                "Digits mark phases · S "
                    + all.stream()
                        .filter(each -> each.answer().isEmpty())
                        .findFirst()
                        .map(
                            each ->
                                switch (each.prompt().kind()) {
                                  case AUTONOMY, PHASE -> "for autonomy";
                                  case DIFFICULTY -> "for difficulty";
                                  default -> "to score";
                                })
                        .orElse("to score"));
  }

  /** A digit after the rubric, or after the last open question, is meant for a phase. */
  private static boolean startsARun(GridRow row) {
    Prompt.Kind kind = row.prompt().kind();
    return kind == Prompt.Kind.AUTONOMY
        || (kind == Prompt.Kind.DIFFICULTY && row.answer().isPresent());
  }

  private List<GridRow> questions(Form form) {
    List<GridRow> all = new ArrayList<>();
    Rubric rubric = form.rubric();
    for (RubricItem item : form.rows()) {
      all.add(
          GridRow.score(
              rubric,
              item,
              form.score(item),
              score -> own.edit(assessment -> assessment.withAnswer(item, score, rubric))));
    }
    Autonomy autonomy = form.assessment().debrief().autonomy();
    all.add(
        GridRow.autonomy(
            "Autonomy",
            Prompt.Kind.AUTONOMY,
            autonomy.overall(),
            level -> rate(old -> old.withOverall(level))));
    if (byPhase.get()) {
      for (Phase phase : form.sitting().subject().procedure().phases()) {
        all.add(
            GridRow.autonomy(
                phase.name(),
                Prompt.Kind.PHASE,
                Optional.ofNullable(autonomy.phases().get(phase.id())),
                level -> rate(old -> old.withPhase(phase.id(), level))));
      }
    }
    // It is one of the case's details, which blind mode hides.
    if (!desk.blindMode().worn().get()) {
      all.add(difficultyOf(form.sitting()));
    }
    return all;
  }

  private void rate(UnaryOperator<Autonomy> change) {
    own.editDebrief(debrief -> debrief.withAutonomy(change.apply(debrief.autonomy())));
  }

  private GridRow difficultyOf(ReviewSession sitting) {
    Scale scale = CaseDetails.DIFFICULTIES;
    return GridRow.of(
        new Prompt(
            "Case difficulty",
            Prompt.Kind.DIFFICULTY,
            Prompt.points(scale.min(), CaseDetails.DIFFICULTY_ANCHORS),
            true),
        IntStream.rangeClosed(scale.min(), scale.max()).boxed().toList(),
        difficulty.get(),
        given -> {
          if (!given.equals(difficulty.get()) && own.admitsEdit()) {
            own.history()
                .record("the case's difficulty", difficulty.get(), given, it -> save(sitting, it));
            save(sitting, given);
          }
        });
  }

  /** The sitting goes on, as it would not after the form of details, so no next key is lost. */
  private void save(ReviewSession sitting, Optional<Integer> given) {
    CaseId id = sitting.subject().id();
    EditCase editing = new EditCase(desk.project(), sitting.rater());
    difficulty.set(given);
    desk.services()
        .inOrder()
        .call(
            () -> editing.change(id, CaseField.DIFFICULTY, given.map(String::valueOf).orElse("")),
            saved -> desk.openCase().reload(id),
            () -> showDifficulty(desk.openCase().subject().getValue()));
  }

  private void showDifficulty(Optional<Case> subject) {
    difficulty.set(subject.flatMap(open -> open.details().difficulty().stream().boxed().findAny()));
  }
}
