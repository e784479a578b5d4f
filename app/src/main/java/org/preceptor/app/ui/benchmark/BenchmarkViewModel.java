package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.counting;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.packages.SettleConflicts;
import org.preceptor.app.workflow.cases.ChooseReference;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.history.Conflict;
import org.preceptor.store.domain.history.Version;

/** The project as the Benchmark screen last read it, which all of its pages start from. */
final class BenchmarkViewModel {
  /** One reading. */
  record Reading(Grid grid, List<Conflict> conflicts) {}

  /** The raters who have work that counts, each with whether they are compared. */
  final ObservableList<Tick> compared = FXCollections.observableArrayList();

  /** Whether work that began from a model's output is compared too. */
  final BooleanProperty assisted = new SimpleBooleanProperty();

  private final OptionalProperty<Reading> reading = new OptionalProperty<>();
  private final ObjectProperty<Counting> counting = new SimpleObjectProperty<>(Counting.USUAL);
  private final Desk desk;
  private final Background inOrder;
  private boolean onShow;

  BenchmarkViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    desk.cases().readings().subscribe((was, now) -> reload());
    desk.blindMode().worn().subscribe((was, now) -> reload());
    assisted.subscribe((was, now) -> count());
    reading.subscribe((was, now) -> now.ifPresent(read -> listRaters(read.grid())));
  }

  /** Empty until the first has been made, and in blind mode. */
  ObservableValue<Optional<Reading>> reading() {
    return reading;
  }

  ObservableValue<Counting> counting() {
    return counting;
  }

  void setOnShow(boolean shown) {
    onShow = shown;
    reload();
  }

  void reload() {
    if (desk.blindMode().worn().get()) {
      reading.clear();
    } else if (onShow) {
      Store store = desk.project().store();
      desk.flush();
      inOrder.call(
          () -> new Reading(Grid.of(store), store.versions().conflicts()),
          read -> reading.set(Optional.of(read).filter(any -> !desk.blindMode().worn().get())));
    }
  }

  private void listRaters(Grid grid) {
    Set<String> leftOut =
        compared.stream()
            .filter(each -> !each.on().get())
            .map(Tick::name)
            .collect(Collectors.toSet());
    compared.setAll(
        Counting.USUAL.given(grid.assignments()).ratersIn(grid.cases()).stream()
            .map(
                rater ->
                    new Tick(
                        rater.name(), new SimpleBooleanProperty(!leftOut.contains(rater.name()))))
            .toList());
    compared.forEach(each -> each.on().subscribe((was, now) -> count()));
    count();
  }

  /** With nobody ticked, everybody is compared. */
  private void count() {
    List<String> chosen = Tick.chosen(compared);
    Counting next =
        new Counting(
                chosen.size() == compared.size() ? List.of() : chosen, List.of(), assisted.get())
            .given(reading.get().map(read -> read.grid().assignments()).orElse(List.of()));
    if (!next.equals(counting.get())) {
      counting.set(next);
    }
  }

  void setBlindMode(boolean blind) {
    desk.blindMode().lifted().set(false);
    change(() -> desk.project().store().assignments().setBlind(blind), () -> {});
  }

  /** Takes one rater's work as the case's reference, unless it has a consensus. */
  void chooseReference(Case subject, Author rater) {
    ChooseReference choosing = new ChooseReference(desk.project(), desk.rater().get());
    change(() -> choosing.choose(List.of(subject), new Author.Person(rater.name())), () -> {});
  }

  void keep(Version version) {
    SettleConflicts settling = new SettleConflicts(desk.project(), desk.rater().get());
    change(() -> settling.keep(version), () -> {});
  }

  /** Saves something in turn, and then has every screen read the project again. */
  void change(Runnable saving, Runnable next) {
    desk.flush();
    inOrder.run(
        saving,
        () -> {
          next.run();
          desk.showCase(desk.openCase().wanted().getValue());
        });
  }
}
