package org.preceptor.app.ui.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.exchange.ExportPhases;
import org.preceptor.app.workflow.exchange.ExportScores;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.writers.PhaseWriter;
import org.preceptor.store.exchange.writers.PhaseWriters;
import org.preceptor.store.text.Plural;

/** The form for exporting one author's phases, and the way to export everyone's scores. */
final class ExportViewModel {
  final BooleanProperty open = new SimpleBooleanProperty();
  final ObservableList<String> authors = FXCollections.observableArrayList();
  final StringProperty author = new SimpleStringProperty();
  final ObjectProperty<PhaseWriter> format = new SimpleObjectProperty<>(PhaseWriters.all().get(0));
  final BooleanProperty onlyOpenCase = new SimpleBooleanProperty();
  final StringProperty fps = new SimpleStringProperty("");
  final StringProperty problem = new SimpleStringProperty("");

  private final Desk desk;
  private final ExportPhases exporter;

  ExportViewModel(Desk desk) {
    this.desk = desk;
    this.exporter = new ExportPhases(desk.project());
  }

  void begin() {
    desk.flush();
    desk.services().inOrder().call(exporter::authors, this::offer);
  }

  void exportPhases() {
    desk.services().files().folder("Choose a folder for the files").ifPresent(this::exportTo);
  }

  void exportScores() {
    desk.flush();
    desk.services()
        .files()
        .toSave("scores.xlsx", "*.xlsx", "*.csv")
        .ifPresent(
            file ->
                desk.services()
                    .inOrder()
                    .call(
                        () -> {
                          new ExportScores(desk.project()).write(file, Optional.empty());
                          return "Wrote " + file + ".";
                        },
                        desk.services().notices()::goodNews));
  }

  private void offer(List<String> names) {
    if (names.isEmpty()) {
      desk.services()
          .notices()
          .problems(List.of("No case has phases yet. Mark or import some first."));
      return;
    }
    String own = desk.rater().get().name();
    authors.setAll(names);
    author.set(names.contains(own) ? own : names.get(0));
    problem.set("");
    open.set(true);
  }

  private void exportTo(Path folder) {
    Optional<String> cases =
        desk.openCase()
            .subject()
            .getValue()
            .filter(any -> onlyOpenCase.get())
            .map(each -> each.label().text());
    String by = author.get();
    PhaseWriter writer = format.get();
    String rate = writer.countsFrames() ? fps.get() : "";
    desk.services()
        .slow()
        .run(
            () -> {
              try {
                var result =
                    exporter.run(
                        new ExportPhases.Request(
                            by, writer.name(), folder, cases, TypedRate.parse(rate)));
                desk.services().slow().post(() -> report(result, folder));
              } catch (BadInputException e) {
                desk.services()
                    .slow()
                    .post(() -> problem.set(WindowWords.of(String.valueOf(e.getMessage()))));
              }
            });
  }

  private void report(ExportPhases.Result result, Path folder) {
    open.set(false);
    desk.services()
        .notices()
        .goodNews("Wrote %s to %s.".formatted(Plural.of(result.files().size(), "file"), folder));
    desk.services().notices().problems(result.notes());
  }
}
