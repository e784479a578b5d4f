package org.preceptor.app.ui.review.safety;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.GridRow;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.assess.Prompt;
import org.preceptor.app.ui.review.assess.Questionnaire;
import org.preceptor.app.workflow.review.CheckMoment;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.timeline.Time;

/** One of the open case's safety checks: where it was due, its stills, and how it is rated. */
final class SafetyViewModel {
  /** One side from which the check is seen, and the moment that was picked to show it. */
  record View(String name, Optional<Time> still) {}

  private static final String LOST =
      "No phases tell where this was due. Find the moment yourself, or mark the phases first.";

  final Questionnaire questionnaire;
  private final IntegerProperty chosen = new SimpleIntegerProperty();
  private final OptionalProperty<SafetyCheck> check = new OptionalProperty<>();
  private final ObjectProperty<List<View>> views = new SimpleObjectProperty<>(List.of());
  private final StringProperty place = new SimpleStringProperty("");
  private final OpenCase openCase;
  private final OwnAssessment own;
  private final Playhead playhead;

  SafetyViewModel(OpenCase openCase, OwnAssessment own, Playhead playhead) {
    this.openCase = openCase;
    this.own = own;
    this.playhead = playhead;
    questionnaire =
        new Questionnaire(
            Bindings.createObjectBinding(
                () ->
                    own.form()
                        .getValue()
                        .flatMap(form -> checkIn(form).map(it -> questions(it, form)))
                        .orElse(List.of()),
                own.form(),
                chosen));
    own.form().subscribe((was, now) -> show());
    openCase.wanted().subscribe((was, now) -> choose(0));
  }

  /** The procedure's, in its order. */
  ObservableValue<List<SafetyCheck>> checks() {
    return Optionals.map(openCase.subject(), open -> open.procedure().checks(), List.of());
  }

  ObservableValue<Optional<SafetyCheck>> check() {
    return check;
  }

  ObservableValue<List<View>> views() {
    return views;
  }

  /** The first view that has no still. */
  ObservableValue<Optional<View>> nextView() {
    return views.map(all -> all.stream().filter(view -> view.still.isEmpty()).findFirst());
  }

  /** Where {@link #goToMoment} went, or that it could not tell. */
  ObservableValue<String> place() {
    return place;
  }

  void choose(int index) {
    chosen.set(index);
    place.set("");
    show();
    questionnaire.begin();
  }

  /** Turns to the first check that has no outcome, or stays where it is if all have one. */
  void chooseUnrated() {
    own.form()
        .getValue()
        .ifPresent(
            form -> {
              Debrief debrief = form.assessment().debrief();
              List<SafetyCheck> all = checks().getValue();
              choose(
                  IntStream.range(0, all.size())
                      .filter(index -> debrief.rating(all.get(index).id()).outcome().isEmpty())
                      .findFirst()
                      .orElse(chosen.get()));
            });
  }

  void goToMoment() {
    Optional<ReviewSession> sitting = openCase.sitting().getValue();
    Optional<CaseWork> work = openCase.work().getValue();
    if (check.get().isPresent() && sitting.isPresent() && work.isPresent()) {
      Optional<CheckMoment> moment =
          CheckMoment.of(check.get().get(), work.get(), sitting.get().rater());
      place.set(moment.map(CheckMoment::reason).orElse(LOST));
      moment.map(CheckMoment::time).ifPresent(this::goTo);
    }
  }

  void goTo(Time time) {
    playhead.pause();
    playhead.seek(time);
  }

  void pickNext() {
    nextView().getValue().ifPresent(this::pick);
  }

  /** Makes the frame on show the view's still, in the place of any other. */
  void pick(View view) {
    if (playhead.ready().getValue()) {
      setStill(view, Optional.of(playhead.position().getValue()), "picking a still");
    }
  }

  void remove(View view) {
    setStill(view, Optional.empty(), "removing a still");
  }

  private void setStill(View view, Optional<Time> time, String step) {
    check
        .get()
        .map(it -> it.still(view.name))
        .ifPresent(
            label ->
                own.editLane(
                    Lane.CHECKS,
                    step,
                    lane ->
                        new MarkSet(
                            Stream.concat(
                                    lane.marks().stream()
                                        .filter(it -> !it.laneLabel().equals(label)),
                                    time.map(moment -> Mark.at(label, moment)).stream())
                                .toList(),
                            lane.coverage())));
  }

  private Optional<SafetyCheck> checkIn(Form form) {
    return form.sitting().subject().procedure().checks().stream().skip(chosen.get()).findFirst();
  }

  private void show() {
    Optional<Form> form = own.form().getValue();
    check.set(form.flatMap(this::checkIn));
    List<View> now = check.get().map(it -> views(it, form.orElseThrow())).orElse(List.of());
    if (!now.equals(views.get())) {
      views.set(now);
    }
  }

  private static List<View> views(SafetyCheck check, Form form) {
    List<Mark> stills = form.marksIn(Lane.CHECKS).marks();
    return check.views().stream()
        .map(
            view ->
                new View(
                    view,
                    stills.stream()
                        .filter(mark -> mark.laneLabel().equals(check.still(view)))
                        .map(Mark::start)
                        .findFirst()))
        .toList();
  }

  private List<GridRow> questions(SafetyCheck check, Form form) {
    CheckRating rating = form.assessment().debrief().rating(check.id());
    boolean modelWritten = Prompt.namesAModel(form.sitting().subject().procedure().describedBy());
    Scale scale = SafetyCheck.POINTS;
    List<GridRow> all = new ArrayList<>();
    for (SafetyCheck.Criterion criterion : check.criteria()) {
      String name = criterion.name();
      all.add(
          GridRow.of(
              new Prompt(
                  name,
                  Prompt.Kind.CRITERION,
                  Prompt.points(scale.min(), criterion.anchors()),
                  modelWritten),
              IntStream.rangeClosed(scale.min(), scale.max()).boxed().toList(),
              Optional.ofNullable(rating.points().get(name)),
              points ->
                  rate(
                      check,
                      old ->
                          points
                              .map(given -> old.withPoints(name, given))
                              .orElseGet(() -> old.withoutPoints(name)))));
    }
    List<CheckRating.Outcome> outcomes = List.of(CheckRating.Outcome.values());
    List<Prompt.Option> options =
        outcomes.stream()
            .map(
                each ->
                    new Prompt.Option(
                        Integer.toString(outcomes.indexOf(each) + 1),
                        each.title(),
                        anchor(each),
                        each.isSafe()))
            .toList();
    all.add(
        GridRow.of(
            new Prompt("Outcome", Prompt.Kind.OUTCOME, options, true),
            outcomes,
            rating.outcome(),
            outcome -> rate(check, old -> old.withOutcome(outcome))));
    return all;
  }

  private void rate(SafetyCheck check, UnaryOperator<CheckRating> change) {
    own.editDebrief(all -> all.withRating(check.id(), change.apply(all.rating(check.id()))));
  }

  private static String anchor(CheckRating.Outcome outcome) {
    return switch (outcome) {
      case ACHIEVED -> "It was shown before going on.";
      case NOT_ACHIEVED -> "The operation went on without it.";
      case BAILED_OUT -> "The plan was changed instead, which is sound judgement.";
    };
  }
}
