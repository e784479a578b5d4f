package org.preceptor.app.ui.cases;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.app.workflow.cases.EditCase;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.sheets.CaseField;

/** The open case's details, while they are being changed. */
final class DetailsViewModel {
  /** A case, what may be chosen for it, and what has been typed. */
  record Edit(Case subject, List<Procedure> procedures, CaseForm form) {
    Map<CaseField, String> problems() {
      return form.problems(procedures);
    }

    Edit with(CaseField field, String text) {
      return new Edit(subject, procedures, form.with(field, text));
    }
  }

  private record Opened(Edit edit, List<Rubric> rubrics) {}

  /** A case that has been scored can only keep its own. */
  final ObservableList<Rubric> rubrics = FXCollections.observableArrayList();

  final ObjectProperty<Rubric> rubric = new SimpleObjectProperty<>();
  private final OptionalProperty<Edit> edit = new OptionalProperty<>();
  private final Desk desk;
  private final Background inOrder;

  DetailsViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
  }

  ObservableValue<Optional<Edit>> edit() {
    return edit;
  }

  void open() {
    desk.flush();
    desk.openCase()
        .wanted()
        .getValue()
        .ifPresent(
            id ->
                inOrder.call(
                    () -> read(id),
                    opened -> {
                      rubrics.setAll(opened.rubrics);
                      rubric.set(opened.edit.subject.rubric());
                      edit.put(opened.edit);
                    }));
  }

  void type(CaseField field, String text) {
    edit.set(edit.get().map(was -> was.with(field, text)));
  }

  Stream<String> trainees() {
    return desk.cases().trainees();
  }

  void cancel() {
    edit.clear();
  }

  /** If the store refuses, the form stays open as it was typed. */
  void save() {
    EditCase editing = editing();
    Rubric chosen = rubric.get();
    edit.get()
        .filter(typed -> typed.problems().isEmpty())
        .ifPresent(
            typed ->
                inOrder.call(
                    () -> editing.save(typed.subject.id(), typed.form, chosen),
                    saved -> {
                      cancel();
                      desk.openCase().detailsSaved(List.of(typed.subject), List.of(saved));
                    }));
  }

  private Opened read(CaseId id) {
    CaseWork work = desk.project().store().work().on(id);
    Case subject = work.subject();
    Stream<Rubric> others =
        work.isScored() ? Stream.empty() : desk.project().protocols().rubrics().stream();
    return new Opened(
        new Edit(subject, editing().proceduresFor(subject), CaseForm.of(subject)),
        Stream.concat(Stream.of(subject.rubric()), others).distinct().toList());
  }

  private EditCase editing() {
    return new EditCase(desk.project(), desk.rater().get());
  }
}
