package org.preceptor.app.ui.teach.compare;

import java.util.Comparator;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.draw.slide.CohortPicture;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.teach.ClipQuery;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;

/** Many cases' timelines, narrowed down by words and put in some order. */
final class CohortViewModel {
  /** One case's timeline, with what it is found and sorted by. */
  record Row(CaseId id, DeidentifiedCase exhibit, String searchable, double score) {}

  /** How the rows are stacked. */
  enum Order {
    ID("In order of id"),
    LENGTH("Shortest first"),
    SCORE("Highest score first");

    private final String title;

    Order(String title) {
      this.title = title;
    }

    private Comparator<Row> comparator() {
      return switch (this) {
        case ID -> Comparator.comparing(row -> row.exhibit().name(), Names::compareNaturally);
        case LENGTH -> Comparator.comparing(row -> row.exhibit().duration());
        case SCORE -> Comparator.comparingDouble(Row::score).reversed();
      };
    }

    String title() {
      return title;
    }
  }

  private static final double UNSCORED = -1;

  final StringProperty words = new SimpleStringProperty("");
  final ObjectProperty<Order> order = new SimpleObjectProperty<>(Order.ID);
  final BooleanProperty normalised = new SimpleBooleanProperty();
  final ObservableList<Row> rows = FXCollections.observableArrayList();

  private final Desk desk;
  private List<Row> all = List.of();

  CohortViewModel(Desk desk) {
    this.desk = desk;
    words.subscribe((was, now) -> narrow());
    order.subscribe((was, now) -> narrow());
  }

  void reload() {
    desk.services()
        .inOrder()
        .call(
            this::read,
            read -> {
              all = read;
              narrow();
            });
  }

  CohortPicture picture() {
    return new CohortPicture(
        rows.stream().map(Row::exhibit).toList(),
        normalised.get(),
        desk.services().theme().getValue().palette());
  }

  private List<Row> read() {
    Staging staging = new Staging(desk.project(), Pseudonyms.NONE);
    return Staging.withPhases(desk.project()).stream()
        .filter(CaseWork::isLabelled)
        .map(
            work ->
                new Row(
                    work.subject().id(),
                    staging.exhibit(work),
                    CaseSummary.of(work, work.duration(), false).searchable(),
                    ClipQuery.overallOf(work.reference()).orElse(UNSCORED)))
        .toList();
  }

  private void narrow() {
    List<String> wanted = List.of(Names.key(words.get()).split(" "));
    rows.setAll(
        all.stream()
            .filter(row -> wanted.stream().allMatch(row.searchable()::contains))
            .sorted(order.get().comparator())
            .toList());
  }
}
