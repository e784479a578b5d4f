package org.preceptor.app.ui.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.WindowWords;
import org.preceptor.app.workflow.exchange.ExportPhases;
import org.preceptor.app.workflow.exchange.ExportScores;
import org.preceptor.app.workflow.project.Destination;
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

  /** Whether files may be replaced, or empty while there is nothing to ask. */
  final StringProperty question = new SimpleStringProperty("");

  private final Desk desk;
  private final Background slow;
  private final Notices notices;
  private final ExportPhases exporter;
  private Optional<Path> askedAbout = Optional.empty();

  ExportViewModel(Desk desk) {
    this.desk = desk;
    slow = desk.services().slow();
    notices = desk.services().notices();
    this.exporter = new ExportPhases(desk.project());
    // An answer holds only for the files that were asked about.
    Stream.of(open, author, format, onlyOpenCase, fps)
        .forEach(each -> each.subscribe((was, now) -> withdrawQuestion()));
  }

  void begin() {
    desk.flush();
    desk.services().inOrder().call(exporter::authors, this::offer);
  }

  void exportPhases() {
    desk.services()
        .files()
        .folder("Choose a folder for the files")
        .ifPresent(folder -> exportTo(folder, false));
  }

  /** Agrees to the {@link #question}. */
  void replace() {
    askedAbout.ifPresent(folder -> exportTo(folder, true));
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
                          new ExportScores(desk.project())
                              .write(
                                  Destination.of(desk.project(), file, Destination.AGREED),
                                  Optional.empty());
                          return "Wrote " + file + ".";
                        },
                        notices::goodNews));
  }

  private void offer(List<String> names) {
    if (names.isEmpty()) {
      notices.problem(
          "No case has phases yet. Mark or import some first.", desk.offer(NextStep.IMPORT_PHASES));
      return;
    }
    String own = desk.rater().get().name();
    authors.setAll(names);
    author.set(names.contains(own) ? own : names.get(0));
    problem.set("");
    open.set(true);
  }

  private void withdrawQuestion() {
    askedAbout = Optional.empty();
    question.set("");
  }

  private boolean ask(String words, Path folder) {
    slow.post(
        () -> {
          askedAbout = Optional.of(folder);
          question.set(words);
        });
    return false;
  }

  private void exportTo(Path folder, boolean replacing) {
    withdrawQuestion();
    Destination files =
        Destination.of(desk.project(), folder, words -> replacing || ask(words, folder));
    Optional<String> cases =
        desk.openCase()
            .subject()
            .getValue()
            .filter(any -> onlyOpenCase.get())
            .map(each -> each.label().text());
    String by = author.get();
    PhaseWriter writer = format.get();
    String rate = writer.countsFrames() ? fps.get() : "";
    slow.run(
        () -> {
          try {
            var result =
                exporter.run(
                    new ExportPhases.Request(
                        by, writer.name(), files, cases, TypedRate.parse(rate)));
            slow.post(() -> report(result, folder));
          } catch (CancellationException ignored) {
            // The question is on show.
          } catch (BadInputException e) {
            slow.post(() -> problem.set(WindowWords.onExchange(String.valueOf(e.getMessage()))));
          }
        });
  }

  private void report(ExportPhases.Result result, Path folder) {
    open.set(false);
    notices.goodNews("Wrote %s to %s.".formatted(Plural.of(result.files().size(), "file"), folder));
    notices.problems(result.notes());
  }
}
