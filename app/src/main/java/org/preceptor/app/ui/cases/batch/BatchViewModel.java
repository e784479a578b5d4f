package org.preceptor.app.ui.cases.batch;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import org.preceptor.app.home.Settings;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.cases.batch.Batch;
import org.preceptor.app.workflow.cases.batch.ProposeCases;
import org.preceptor.app.workflow.cases.batch.ProposedCase;
import org.preceptor.app.workflow.cases.batch.SheetFill;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.exchange.sheets.CaseSheet;
import org.preceptor.store.exchange.table.TableFile;

/** The batch on show, the user's edits of it, and adding it. */
final class BatchViewModel {
  private static final String ANALYSE_SETTING = "analyse-new-videos";

  /** {@code agreed} is what the user last said to having new videos analysed. */
  private record Found(
      ProposeCases.Result result,
      List<Rubric> rubrics,
      List<Procedure> modelled,
      Optional<Boolean> agreed) {}

  private record Cell(int row, CaseField field) {}

  /** The rows that would be joined. */
  final ObservableSet<Integer> ticked = FXCollections.observableSet(new TreeSet<>());

  final ObservableList<Rubric> rubrics = FXCollections.observableArrayList();
  final ObjectProperty<Rubric> rubric = new SimpleObjectProperty<>();
  final BooleanProperty copy = new SimpleBooleanProperty();
  final BooleanProperty analysing = new SimpleBooleanProperty();
  private final OptionalProperty<Batch> batch = new OptionalProperty<>();
  private final ObservableList<Batch> earlier = FXCollections.observableArrayList();
  private final ObjectProperty<List<String>> notes = new SimpleObjectProperty<>(List.of());
  private final BooleanProperty removable = new SimpleBooleanProperty();
  private final Desk desk;
  private final Background slow;
  private final Notices notices;
  private final Consumer<List<Case>> analyse;
  private List<Procedure> modelled = List.of();

  private Optional<Cell> typingIn = Optional.empty();

  BatchViewModel(Desk desk, Consumer<List<Case>> analyse) {
    this.desk = desk;
    slow = desk.services().slow();
    notices = desk.services().notices();
    this.analyse = analyse;
    desk.offered().subscribe((was, now) -> take(now));
  }

  /** Empty while the table is closed. */
  ObservableValue<Optional<Batch>> batch() {
    return batch;
  }

  ObservableValue<List<String>> notes() {
    return notes;
  }

  ObservableValue<Boolean> removable() {
    return removable;
  }

  ObservableValue<Boolean> unedited() {
    return Bindings.isEmpty(earlier);
  }

  /** Videos and folders become rows, and a spreadsheet among them fills the rows in. */
  void take(List<Path> paths) {
    List<Path> sheets = paths.stream().filter(TableFile::isNamedAsOne).toList();
    List<Path> videos = paths.stream().filter(path -> !sheets.contains(path)).toList();
    if (!videos.isEmpty()) {
      propose(videos, sheets);
    } else if (batch.get().isEmpty() && !sheets.isEmpty()) {
      notices.problem(
          "Add the videos first. The spreadsheet can then fill in their details.",
          desk.offer(NextStep.ADD_VIDEOS));
    } else {
      sheets.forEach(this::fillFrom);
    }
  }

  /** A run of typing in one cell is undone as one. */
  void type(int row, CaseField field, String text) {
    Optional<Cell> cell = Optional.of(new Cell(row, field));
    if (!cell.equals(typingIn)) {
      batch.get().ifPresent(earlier::add);
    }
    typingIn = cell;
    batch.set(batch.get().map(now -> now.set(row, field, text)));
  }

  void edit(UnaryOperator<Batch> change) {
    batch
        .get()
        .ifPresent(
            now -> {
              Batch next = change.apply(now);
              if (!next.rows().equals(now.rows())) {
                earlier.add(now);
                show(Optional.of(next));
              }
            });
  }

  void join() {
    Set<Integer> rows = Set.copyOf(ticked);
    edit(now -> now.join(rows));
  }

  void undo() {
    if (!earlier.isEmpty()) {
      show(Optional.of(earlier.remove(earlier.size() - 1)));
    }
  }

  void fillFromFolders() {
    int edits = earlier.size();
    edit(Batch::filledFromFolders);
    if (earlier.size() == edits) {
      notices.problem(
          "The folders' names add nothing. They can give a trainee, a year such as PGY3, a"
              + " date and a procedure.");
    }
  }

  void chooseSpreadsheet() {
    desk.services().files().spreadsheet().ifPresent(this::fillFrom);
  }

  /** Escape must not throw away a table that has been worked on. */
  void escape() {
    if (earlier.isEmpty()) {
      close();
    }
  }

  void close() {
    earlier.clear();
    show(Optional.empty());
  }

  /** The project's, and those that have been typed here. */
  Stream<String> trainees() {
    return Stream.concat(
        desk.cases().trainees(),
        batch.get().stream()
            .flatMap(now -> now.rows().stream())
            .map(row -> row.form().get(CaseField.TRAINEE)));
  }

  /** How many rows hold the batch up. */
  static long faulty(Batch batch) {
    return batch.problems().stream().filter(row -> !row.isEmpty()).count();
  }

  /** Whether there is a model for the procedure of any row. */
  boolean canAnalyse(Batch shown) {
    return shown.rows().stream()
        .map(row -> row.form().get(CaseField.PROCEDURE))
        .anyMatch(name -> modelled.stream().map(Procedure::name).anyMatch(name::equals));
  }

  /**
   * Closes the table at once, so that the first case can be reviewed while the rest come in. If the
   * choice to analyse was on show, it holds for later videos too.
   */
  void add() {
    Optional<Batch> ready = batch.get().filter(BatchViewModel::isPlain);
    boolean wanted = analysing.get();
    if (ready.isPresent()
        && adding(wanted ? modelled : List.of()).start(ready.get(), rubric.get(), copy.get())) {
      if (canAnalyse(ready.get())) {
        desk.services()
            .inOrder()
            .run(() -> settings().put(ANALYSE_SETTING, Boolean.toString(wanted)));
      }
      close();
    }
  }

  /** The cases of these procedures are analysed once all have been added. */
  private Adding adding(List<Procedure> procedures) {
    Set<String> ids = procedures.stream().map(Procedure::id).collect(toSet());
    return new Adding(
        desk,
        added ->
            analyse.accept(
                added.stream().filter(each -> ids.contains(each.procedure().id())).toList()));
  }

  private Settings settings() {
    return desk.services().home().settings();
  }

  private void propose(List<Path> videos, List<Path> sheets) {
    ProposeCases proposing = new ProposeCases(desk.project(), desk.rater().get());
    List<ProposedCase> soFar = batch.get().map(Batch::rows).orElse(List.of());
    boolean quick = desk.quickStart().get() && sheets.isEmpty();
    desk.quickStart().set(false);
    desk.withVideos(
        progress -> {
          ProposeCases.Result result =
              proposing.from(
                  videos,
                  soFar,
                  (file, done, total) ->
                      progress.progress("Looking at " + file.getFileName(), (double) done / total));
          return new Found(
              result,
              desk.project().protocols().rubrics(),
              result.batch().procedures().stream().filter(this::hasModel).toList(),
              settings().get(ANALYSE_SETTING).map(Boolean::parseBoolean));
        },
        found -> {
          if (quick && isPlain(found.result.batch())) {
            addUnasked(found);
            return;
          }
          present(found);
          sheets.forEach(this::fillFrom);
        });
  }

  private static boolean isPlain(Batch proposed) {
    return !proposed.rows().isEmpty() && faulty(proposed) == 0;
  }

  /** With the choices that the table would have proposed, but analysing only if that was agreed. */
  private void addUnasked(Found found) {
    ProposeCases.Result result = found.result;
    notices.problems(result.notes());
    // Not before the slot in which they were looked over is free.
    slow.post(
        () ->
            desk.quickStart()
                .set(
                    adding(found.agreed.orElse(false) ? found.modelled : List.of())
                        .start(result.batch(), found.rubrics.get(0), result.removable())));
  }

  private boolean hasModel(Procedure procedure) {
    Models models = new Models(desk.project());
    return ModelTask.analysing().stream()
        .anyMatch(kind -> models.current(procedure.id(), kind).isPresent());
  }

  private void present(Found found) {
    modelled = found.modelled;
    ProposeCases.Result result = found.result;
    if (!result.notes().isEmpty()) {
      // A video that was missing may have been among them.
      desk.casesChanged();
    }
    if (result.batch().rows().isEmpty()) {
      notices.problems(result.notes());
      return;
    }
    if (batch.get().isEmpty()) {
      rubrics.setAll(found.rubrics);
      rubric.set(found.rubrics.get(0));
      removable.set(false);
      copy.set(false);
      analysing.set(found.agreed.orElse(true));
    }
    if (result.removable()) {
      removable.set(true);
      copy.set(true);
    }
    notes.set(result.notes());
    batch.get().ifPresent(earlier::add);
    show(Optional.of(result.batch()));
  }

  private void fillFrom(Path file) {
    slow.call(
        () -> CaseSheet.read(TableFile.read(file)),
        sheet ->
            edit(
                now -> {
                  SheetFill fill = SheetFill.of(now, sheet);
                  notes.set(
                      Stream.concat(fill.notes().stream(), notes.get().stream())
                          .distinct()
                          .toList());
                  return fill.batch();
                }));
  }

  private void show(Optional<Batch> next) {
    typingIn = Optional.empty();
    ticked.clear();
    batch.set(next);
  }
}
