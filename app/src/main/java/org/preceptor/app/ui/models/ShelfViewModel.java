package org.preceptor.app.ui.models;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.ExportModel;
import org.preceptor.app.workflow.models.ImportModel;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.PlainCard;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;

/** The project's models, of which one is on show: using, exporting and importing them. */
final class ShelfViewModel {
  /** A model, as it stood when the list was read. */
  record Entry(SavedModel model, PlainCard card, boolean inUse) {
    String detail() {
      return "%s · %s%s"
          .formatted(model.card().validFor().procedure(), card.kind(), inUse ? " · in use" : "");
    }
  }

  private record Contents(List<Entry> entries, List<String> damaged) {}

  private static final String PATTERN = "*" + ExportModel.ENDING;

  final ObservableList<Entry> entries = FXCollections.observableArrayList();
  final OptionalProperty<Entry> shown = new OptionalProperty<>();
  private final StringProperty damaged = new SimpleStringProperty("");
  private final StringProperty exportWarning = new SimpleStringProperty("");
  private final ObjectProperty<List<String>> rareWords = new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final Background inOrder;
  private final Notices notices;
  private final Models models;

  ShelfViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    notices = desk.services().notices();
    this.models = new Models(desk.project());
  }

  /** A line for each folder that cannot be used. */
  ObservableValue<String> damaged() {
    return damaged;
  }

  /** What the user must read before the export goes on. It is empty while nothing is asked. */
  ObservableValue<String> exportWarning() {
    return exportWarning;
  }

  /** The lines that go with the {@link #exportWarning}. */
  ObservableValue<List<String>> rareWords() {
    return rareWords;
  }

  ObservableValue<Boolean> busy() {
    return desk.modelJob().busy();
  }

  void reload() {
    reload(shown.get().map(entry -> entry.model().name()));
  }

  void use(SavedModel model) {
    inOrder.call(() -> models.use(model.name()), this::changed);
  }

  void askToExport(SavedModel model) {
    inOrder.call(
        () -> new ExportModel(desk.project()).disclosure(model),
        disclosure -> {
          if (disclosure.warnings().isEmpty()) {
            export(model);
          } else {
            rareWords.set(disclosure.lines());
            exportWarning.set(String.join("\n\n", disclosure.warnings()));
          }
        });
  }

  void answerExport(boolean goOn) {
    exportWarning.set("");
    shown.get().filter(any -> goOn).ifPresent(entry -> export(entry.model()));
  }

  void importModel() {
    List<Path> files = desk.services().files().toOpen("Choose a model", PATTERN);
    if (files.size() > 1) {
      notices.problem("Choose one model at a time.");
    } else {
      files.forEach(
          file ->
              start(
                  controls ->
                      new ImportModel(desk.project())
                          .run(file, Optional.empty(), controls.monitor()),
                  this::imported));
    }
  }

  private void export(SavedModel model) {
    desk.services()
        .files()
        .toSave(model.name() + ExportModel.ENDING, PATTERN)
        .ifPresent(
            file ->
                start(
                    controls -> {
                      new ExportModel(desk.project())
                          .run(
                              model,
                              Destination.of(desk.project(), file, Destination.AGREED),
                              controls.monitor());
                      return file;
                    },
                    written ->
                        notices.goodNews("Exported %s to %s.".formatted(model.name(), written))));
  }

  private void imported(ImportModel.Imported result) {
    notices.goodNews(
        "Imported %s. %s"
            .formatted(result.model().name(), String.join(" ", result.notes()))
            .strip());
    changed(result.model());
  }

  private <T> void start(Function<JobControls, T> work, Consumer<T> onResult) {
    if (busy().getValue()) {
      notices.problem("A model is still at work. Try again when that has finished.");
    } else {
      desk.modelJob().start(Consent.WITHHELD, work, onResult);
    }
  }

  private void changed(SavedModel model) {
    desk.models().reload();
    reload(Optional.of(model.name()));
  }

  private void reload(Optional<String> wanted) {
    inOrder.call(
        this::read,
        now -> {
          entries.setAll(now.entries());
          damaged.set(String.join("\n", now.damaged()));
          shown.set(
              entries.stream()
                  .filter(entry -> wanted.equals(Optional.of(entry.model().name())))
                  .findFirst()
                  .or(() -> entries.stream().findFirst()));
        });
  }

  private Contents read() {
    Models.Listing listing = models.list();
    // A starter is of no use to a project that has no case of its procedure.
    Set<String> procedures =
        Stream.concat(
                Stream.of(desk.project().store().settings().defaultProcedure()),
                desk.project().store().cases().all().stream().map(Case::procedure))
            .map(Procedure::id)
            .collect(Collectors.toSet());
    return new Contents(
        listing.models().stream()
            .filter(
                model ->
                    !model.starter() || procedures.contains(model.card().validFor().procedure()))
            .map(model -> new Entry(model, PlainCard.of(model.card()), models.isCurrent(model)))
            .toList(),
        listing.damaged());
  }
}
