package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.workflow.review.PreviousGoals;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Debrief;

/** The goals that this case sets, and the verdicts on those that the previous one set. */
final class GoalsViewModel {
  /** A goal from the previous case, and whether it was met, if the rater has said. */
  record Carried(String text, Optional<Boolean> met) {}

  final List<StringProperty> goals =
      Stream.<StringProperty>generate(() -> new SimpleStringProperty(""))
          .limit(Debrief.MOST_GOALS)
          .toList();

  private final OptionalProperty<PreviousGoals> previous = new OptionalProperty<>();
  private final ObjectProperty<List<Carried>> carried = new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final OwnAssessment own;
  private boolean showing;

  GoalsViewModel(Desk desk, OwnAssessment own) {
    this.desk = desk;
    this.own = own;
    goals.forEach(goal -> goal.subscribe((was, now) -> type()));
    own.form().subscribe((was, now) -> show());
    previous.subscribe((was, now) -> show());
    desk.openCase().sitting().subscribe(this::lookBack);
  }

  ObservableValue<List<Carried>> carried() {
    return carried;
  }

  /** Where the carried goals were set. */
  ObservableValue<String> origin() {
    return Optionals.map(previous, last -> "From " + last.from().label(), "From the last case");
  }

  /** Names the goals, and says what is waiting among them. */
  ObservableValue<String> title() {
    return Bindings.createStringBinding(
        () -> {
          long open = carried.get().stream().filter(each -> each.met.isEmpty()).count();
          int set = debrief().goals().size();
          if (open > 0 && !desk.openCase().signed().get()) {
            return "Goals · " + open + " to mark";
          }
          return set == 0 ? "Goals" : "Goals (" + set + ")";
        },
        carried,
        own.form(),
        desk.openCase().signed());
  }

  /** Giving the same verdict again takes it away. */
  void mark(String goal, boolean met) {
    List<CarriedGoal> verdicts = new ArrayList<>();
    for (Carried each : carried.get()) {
      if (!each.text.equals(goal)) {
        each.met.ifPresent(was -> verdicts.add(new CarriedGoal(each.text, was)));
      } else if (!each.met.equals(Optional.of(met))) {
        verdicts.add(new CarriedGoal(goal, met));
      }
    }
    own.editDebrief(debrief -> debrief.withCarriedGoals(verdicts));
  }

  private void type() {
    if (!showing) {
      own.type(assessment -> assessment.withDebrief(debrief -> debrief.withGoals(typed())));
    }
  }

  private List<String> typed() {
    return goals.stream().map(StringProperty::get).filter(text -> !text.isBlank()).toList();
  }

  private Debrief debrief() {
    return own.form().getValue().map(form -> form.assessment().debrief()).orElse(Debrief.NONE);
  }

  private void show() {
    Debrief debrief = debrief();
    // A box that is emptied stays where it is, under the writer's hands.
    if (!typed().equals(debrief.goals())) {
      showing = true;
      for (int index = 0; index < goals.size(); index++) {
        goals.get(index).set(debrief.goals().stream().skip(index).findFirst().orElse(""));
      }
      showing = false;
    }
    // A verdict outlives its goal, should the previous case be amended or another come between.
    Map<String, Optional<Boolean>> verdicts = new LinkedHashMap<>();
    previous
        .get()
        .ifPresent(last -> last.goals().forEach(it -> verdicts.put(it, Optional.empty())));
    if (!desk.blindMode().worn().get()) {
      debrief.carriedGoals().forEach(each -> verdicts.put(each.text(), Optional.of(each.met())));
    }
    List<Carried> now =
        verdicts.entrySet().stream().map(it -> new Carried(it.getKey(), it.getValue())).toList();
    if (!now.equals(carried.get())) {
      carried.set(now);
    }
  }

  private void lookBack(Optional<ReviewSession> sitting) {
    previous.clear();
    if (sitting.isPresent() && !desk.blindMode().worn().get()) {
      desk.services()
          .inOrder()
          .call(
              () -> PreviousGoals.of(desk.project().store(), sitting.get().subject()),
              found -> {
                if (sitting.equals(desk.openCase().sitting().getValue())) {
                  previous.set(found);
                }
              });
    }
  }
}
