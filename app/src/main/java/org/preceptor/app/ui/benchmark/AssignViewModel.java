package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.benchmark.AssignCases;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.project.CaseSelection;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.text.WholeNumber;

/** The form that assigns the project's cases. */
final class AssignViewModel {
  final BooleanProperty open = new SimpleBooleanProperty();

  /** Their names, parted by commas or lines. */
  final StringProperty raters = new SimpleStringProperty("");

  final StringProperty perCase = new SimpleStringProperty("2");

  /** Ids and ranges, or nothing for all. */
  final StringProperty cases = new SimpleStringProperty("");

  final ObjectProperty<Assignment.Task> task = new SimpleObjectProperty<>(Assignment.Task.BOTH);
  final StringProperty instructions = new SimpleStringProperty("");

  /** The names of the cases' lanes, each with whether it is to be marked. */
  final ObservableList<Tick> lanes = FXCollections.observableArrayList();

  final BooleanProperty blind = new SimpleBooleanProperty(true);
  private final StringProperty problem = new SimpleStringProperty("");
  private final Desk desk;
  private final BenchmarkViewModel screen;

  AssignViewModel(Desk desk, BenchmarkViewModel screen) {
    this.desk = desk;
    List.of(raters, perCase, cases)
        .forEach(field -> field.subscribe((was, now) -> problem.set("")));
    this.screen = screen;
  }

  /** Why the form was refused, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  /** Starts from the raters that the project has. */
  void ask() {
    screen
        .reading()
        .getValue()
        .ifPresent(
            read ->
                raters.set(
                    read.grid().columns().stream()
                        .map(Grid.Column::rater)
                        .filter(Author.Person.class::isInstance)
                        .map(Author::name)
                        .collect(joining("\n"))));
    lanes.setAll(
        all().stream()
            .flatMap(each -> each.procedure().lanes().stream())
            .map(Lane::name)
            .distinct()
            .map(name -> new Tick(name, new SimpleBooleanProperty()))
            .toList());
    desk.services()
        .inOrder()
        .call(desk.project().store().assignments()::instructions, instructions::set);
    problem.set("");
    open.set(true);
  }

  void confirm() {
    try {
      AssignCases.Request request = request();
      AssignCases assigning = new AssignCases(desk.project());
      // Whoever assigns is coordinating, and has just seen it all.
      desk.blindMode().lifted().set(true);
      screen.change(() -> assigning.assign(request), () -> open.set(false));
    } catch (BadInputException refused) {
      problem.set(refused.getMessage());
    }
  }

  /** Takes back all that a rater has not begun. */
  void withdraw(Author rater) {
    AssignCases assigning = new AssignCases(desk.project());
    List<Case> all = all();
    screen.change(() -> assigning.withdraw(new Author.Person(rater.name()), all), () -> {});
  }

  private AssignCases.Request request() {
    // A name with a comma in it goes on a line of its own.
    String separator = raters.get().strip().contains("\n") ? "\n" : "[,;]";
    return new AssignCases.Request(
        cases.get().isBlank() ? all() : new CaseSelection(all()).select(cases.get()),
        Stream.of(raters.get().split(separator, -1))
            .filter(name -> !name.isBlank())
            .map(Author.Person::new)
            .toList(),
        WholeNumber.parse(perCase.get().strip())
            .orElseThrow(() -> new BadInputException("Raters for each case is a whole number.")),
        task.get(),
        Tick.chosen(lanes),
        Optional.of(instructions.get()),
        AssignCases.USUAL_SEED,
        blind.get());
  }

  private List<Case> all() {
    return desk.cases().all().stream().map(CaseSummary::subject).toList();
  }
}
