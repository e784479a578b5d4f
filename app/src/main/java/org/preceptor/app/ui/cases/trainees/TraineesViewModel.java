package org.preceptor.app.ui.cases.trainees;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.workflow.cases.trainees.ExportProgress;
import org.preceptor.app.workflow.cases.trainees.Series;
import org.preceptor.app.workflow.cases.trainees.SyntheticTrainees;
import org.preceptor.app.workflow.cases.trainees.Trainee;
import org.preceptor.app.workflow.cases.trainees.TraineeProgress;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.TypedDate;

/** The trainees, and the page of the one who is chosen. */
final class TraineesViewModel {
  /** What is shown of one series, which has no progress until a case counts. */
  record Page(Series series, Optional<TraineeProgress> progress) {}

  private static final Placeholder.Advice READING =
      new Placeholder.Advice("Reading the cases…", "Thousands of them take a few seconds.");
  static final Placeholder.Advice NOBODY =
      new Placeholder.Advice(
          "No trainees yet", "Say who operated in each case, and their progress appears here.");
  static final Placeholder.Advice NO_CASES =
      new Placeholder.Advice(
          "No trainees yet", "Add their videos, and their progress appears here.");

  final ObservableList<Trainee> trainees = FXCollections.observableArrayList();

  /** The chosen trainee's cases, in the sets that may share a chart. */
  final ObservableList<Series> kinds = FXCollections.observableArrayList();

  final ObjectProperty<Series> series = new SimpleObjectProperty<>();
  final BooleanProperty sameYear = new SimpleBooleanProperty();
  final BooleanProperty unsigned = new SimpleBooleanProperty();
  private final OptionalProperty<Trainee> chosen = new OptionalProperty<>();
  private final OptionalProperty<Page> page = new OptionalProperty<>();
  private final ObjectProperty<Placeholder.Advice> advice = new SimpleObjectProperty<>(READING);
  private final Desk desk;
  private int askings;

  TraineesViewModel(Desk desk) {
    this.desk = desk;
    series.subscribe((was, now) -> compare());
    sameYear.subscribe((was, now) -> compare());
    unsigned.subscribe((was, now) -> compare());
  }

  ObservableValue<Optional<Trainee>> chosen() {
    return chosen;
  }

  ObservableValue<Optional<Page>> page() {
    return page;
  }

  /** What to say while there is no page. */
  ObservableValue<Placeholder.Advice> advice() {
    return advice;
  }

  /** Reads everything afresh, and turns to the trainee of the open case. */
  void reload() {
    desk.flush();
    Optional<String> wanted =
        desk.openCase().subject().getValue().flatMap(Case::trainee).map(Names::personKey);
    desk.services()
        .inOrder()
        .call(
            () -> Trainee.in(desk.project()),
            all -> {
              advice.set(
                  !all.isEmpty() ? READING : desk.cases().all().isEmpty() ? NO_CASES : NOBODY);
              trainees.setAll(all);
              chosen.clear();
              all.stream()
                  .filter(each -> wanted.equals(Optional.of(Names.personKey(each.name()))))
                  .findFirst()
                  .or(() -> all.stream().findFirst())
                  .ifPresentOrElse(this::choose, () -> page.clear());
            });
  }

  void choose(Trainee trainee) {
    chosen.put(trainee);
    kinds.setAll(trainee.series());
    series.set(kinds.get(0));
    compare();
  }

  /** Returns whether there was a case to open. */
  boolean open(Case subject) {
    if (subject.synthetic() && SyntheticTrainees.own(subject)) {
      desk.services()
          .notices()
          .goodNews(
              "A synthetic trainee's case has no video. Your own trainees' cases open in Review.");
      return false;
    }
    desk.openCase().open(subject.id());
    return true;
  }

  /** Writes what is shown, as a file with one of these endings. */
  void export(String... endings) {
    page.get()
        .flatMap(Page::progress)
        .ifPresent(
            progress ->
                desk.services()
                    .files()
                    .toSave(
                        "learning-curve" + endings[0],
                        Stream.of(endings).map("*"::concat).toArray(String[]::new))
                    .ifPresent(file -> write(progress, file)));
  }

  private void write(TraineeProgress progress, Path file) {
    desk.services()
        .slow()
        .call(
            () -> {
              ExportProgress.write(
                  progress, Destination.of(desk.project(), file, Destination.AGREED));
              return "Wrote " + file + ".";
            },
            desk.services().notices()::goodNews);
  }

  static String when(Case subject) {
    return subject.date().map(TypedDate::inWords).orElse("No date");
  }

  private void compare() {
    Series own = series.get();
    if (own == null) {
      return;
    }
    List<Trainee> everybody = List.copyOf(trainees);
    OptionalInt year = sameYear.get() ? own.trainingYear() : OptionalInt.empty();
    boolean all = unsigned.get();
    int asking = ++askings;
    desk.services()
        .slow()
        .call(
            () -> new Page(own, TraineeProgress.of(own, everybody, year, all)),
            made -> {
              if (asking == askings) {
                page.put(made);
              }
            });
  }
}
