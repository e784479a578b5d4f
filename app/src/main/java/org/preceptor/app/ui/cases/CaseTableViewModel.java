package org.preceptor.app.ui.cases;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.cases.DetailsViewModel.Edit;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.app.workflow.cases.EditCase;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.sheets.CaseField;
import org.preceptor.store.text.Plural;

/**
 * The details of several cases, while they are being changed. Nothing is saved until all can be.
 */
final class CaseTableViewModel {
  /** A case, and whether what is typed in another ticked row goes into this one too. */
  record Row(Edit edit, boolean ticked) {
    boolean isChanged() {
      return !edit.form().equals(CaseForm.of(edit.subject()));
    }
  }

  private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final Background inOrder;

  CaseTableViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
  }

  /** Empty while the table is closed. */
  ObservableValue<List<Row>> rows() {
    return rows;
  }

  void open(List<Case> cases) {
    EditCase editing = editing();
    desk.flush();
    inOrder.call(
        () -> {
          Map<Procedure, List<Procedure>> choices = new HashMap<>();
          return cases.stream()
              .map(
                  each ->
                      new Edit(
                          each,
                          choices.computeIfAbsent(
                              each.procedure(), any -> editing.proceduresFor(each)),
                          CaseForm.of(each)))
              .map(edit -> new Row(edit, false))
              .toList();
        },
        rows::set);
  }

  void tick(int index, boolean ticked) {
    change(each -> each == index, row -> new Row(row.edit, ticked));
  }

  void tickAll(boolean ticked) {
    change(each -> true, row -> new Row(row.edit, ticked));
  }

  /** An id is one case's alone, so it never spreads. */
  void type(int index, CaseField field, String text) {
    List<Row> now = rows.get();
    boolean spreads = field != CaseField.ID && now.get(index).ticked;
    change(
        each -> each == index || (spreads && now.get(each).ticked),
        row -> new Row(row.edit.with(field, text), row.ticked));
  }

  /** The project's, and those that have been typed here. */
  Stream<String> trainees() {
    return Stream.concat(
        desk.cases().trainees(),
        rows.get().stream().map(row -> row.edit.form().get(CaseField.TRAINEE)));
  }

  List<Edit> changed() {
    return rows.get().stream().filter(Row::isChanged).map(Row::edit).toList();
  }

  /** The first thing that cannot be saved as it is, or empty. */
  String problem() {
    return changed().stream()
        .flatMap(
            edit ->
                edit.problems().values().stream().map(why -> edit.subject().label() + ": " + why))
        .findFirst()
        .orElse("");
  }

  /** Escape must not throw away a table that has been worked on. */
  void escape() {
    if (changed().isEmpty()) {
      cancel();
    }
  }

  void cancel() {
    rows.set(List.of());
  }

  /** If the store refuses one case, none is changed and the table stays as it was typed. */
  void save() {
    EditCase editing = editing();
    Map<Case, CaseForm> forms = new LinkedHashMap<>();
    changed().forEach(edit -> forms.put(edit.subject(), edit.form()));
    inOrder.call(
        () -> editing.saveAll(forms),
        saved -> {
          cancel();
          desk.openCase().detailsSaved(List.copyOf(forms.keySet()), saved);
          desk.services().notices().goodNews("Changed " + Plural.of(forms.size(), "case") + ".");
        });
  }

  private void change(IntPredicate which, UnaryOperator<Row> change) {
    List<Row> now = rows.get();
    rows.set(
        IntStream.range(0, now.size())
            .mapToObj(index -> which.test(index) ? change.apply(now.get(index)) : now.get(index))
            .toList());
  }

  private EditCase editing() {
    return new EditCase(desk.project(), desk.rater().get());
  }
}
