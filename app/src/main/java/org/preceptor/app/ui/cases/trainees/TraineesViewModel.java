package org.preceptor.app.ui.cases.trainees;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.workflow.cases.trainees.Series;
import org.preceptor.app.workflow.cases.trainees.Trainee;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.Plural;
import org.preceptor.store.text.TypedDate;

/** The trainees, and the page of the one who is chosen. */
final class TraineesViewModel {
  /**
   * What is shown of one series.
   *
   * @param dates what the charts call each of its cases
   * @param cohort says whom the trainee is compared with
   */
  record Page(
      Series series,
      List<String> dates,
      String cohort,
      List<Trend> scores,
      List<Trend> durations) {}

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
  private final OptionalProperty<Trainee> chosen = new OptionalProperty<>();
  private final OptionalProperty<Page> page = new OptionalProperty<>();
  private final ObjectProperty<Placeholder.Advice> advice = new SimpleObjectProperty<>(READING);
  private final Desk desk;
  private int askings;

  TraineesViewModel(Desk desk) {
    this.desk = desk;
    series.subscribe((was, now) -> compare());
    sameYear.subscribe((was, now) -> compare());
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
            () -> Trainee.among(desk.project().store().work().byPeople()),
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

  static String title(Series series) {
    Case latest = series.latest();
    return "%s, %s%s (%s)"
        .formatted(
            latest.procedure().name(),
            latest.rubric().name(),
            latest.synthetic() ? ", synthetic" : "",
            Plural.of(series.cases().size(), "case"));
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
    int asking = ++askings;
    desk.services()
        .slow()
        .call(
            () -> page(own, own.cohort(everybody, year), year),
            made -> {
              if (asking == askings) {
                page.put(made);
              }
            });
  }

  private static Page page(Series own, List<CaseWork> cohort, OptionalInt year) {
    String who = year.isPresent() ? " in training year " + year.getAsInt() : "";
    String words =
        cohort.isEmpty()
            ? "No other trainee"
                + who
                + " has a case of this procedure and rubric, so there is no cohort yet."
            : "The grey line is the median, and the band the middle half, of the cohort: %s by %s%s."
                .formatted(
                    Plural.of(cohort.size(), "case"),
                    Plural.of(Trainee.among(cohort).size(), "other trainee"),
                    who);
    List<String> dates =
        own.cases().stream()
            .map(CaseWork::subject)
            .map(each -> each.date().map(TypedDate::inWords).orElse(each.label().text()))
            .toList();
    return new Page(own, dates, words, own.scores(cohort), own.durations(cohort));
  }
}
