package org.preceptor.app.ui.project.definitions;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.app.ui.kit.Theme;

/** The procedures and rubrics on the left, and the one being edited on the right. */
public final class SetupScreen extends BorderPane {
  private final BorderPane editor = new BorderPane();
  private final SetupViewModel model;

  public SetupScreen(Desk desk, Keys keys, SheetLayer sheets) {
    model = new SetupViewModel(desk);
    sheets.add(SetupSheets.migration(model.migration()));
    sheets.add(SetupSheets.unsaved(model));
    Theme.style(getClass(), "setup.css", this);
    Parts.whenShown(this, model::reload);
    model.shown().subscribe((was, now) -> now.ifPresent(this::show));
    editor.setBottom(footer());
    editor.setMinSize(0, 0);
    setLeft(list());
    setCenter(editor);
    setMinSize(0, 0);
    keys.add(MenuTopic.PROJECT, "Save as a new version", model::save, "Shortcut+S");
  }

  private Node list() {
    SideList<Draft> list =
        new SideList<>(
            "Procedures and rubrics", model.drafts, each -> each.name().get(), model::detail);
    list.onChosen(model::show);
    model.shown().subscribe((was, now) -> now.ifPresent(list.getSelectionModel()::select));
    model
        .shown()
        .flatMap(now -> now.map(Draft::name).orElse(null))
        .subscribe((was, now) -> list.refresh());
    model.unsaved().subscribe((was, now) -> list.refresh());
    VBox.setVgrow(list, Priority.ALWAYS);
    return Fields.wide(
        250,
        Parts.column(
            "setup-side",
            list,
            Parts.row(
                "begin",
                Fields.growing(
                    Parts.button(
                        Feather.PLUS, "Procedure", () -> model.begin(ProcedureDraft.blank()))),
                Fields.growing(
                    Parts.button(
                        Feather.PLUS, "Rubric", () -> model.begin(RubricDraft.blank()))))));
  }

  private void show(Draft draft) {
    TextField name = Fields.text(draft.kind() + "'s name", draft.name());
    name.getStyleClass().add("name");
    TextArea credit = Fields.lines("Its source, and who worded it", draft.credit());
    credit.setPrefRowCount(3);
    Button copy = Parts.button(Feather.COPY, "Make a copy", () -> model.begin(draft.copy()));
    copy.setDisable(draft.isNew());
    Button older = Parts.button("Move older cases…", model::migrateOlderCases);
    editor.setTop(
        Parts.column(
            "setup-heading",
            Parts.row(
                "first-line",
                Fields.growing(name),
                Parts.shownWhen(
                    model.unsaved().map(edited -> !edited && draft.version() > 1), older),
                Parts.shownWhen(
                    model.couldBeUsual(), Parts.button("Use for new cases", model::useForNewCases)),
                copy),
            credit));
    editor.setCenter(
        draft instanceof ProcedureDraft procedure
            ? new ProcedureForm(procedure)
            : new RubricForm((RubricDraft) draft));
  }

  private Node footer() {
    Label verdict =
        Fields.growing(
            Parts.paragraph(model.verdict().map(SetupViewModel.Verdict::sentence), "verdict"));
    model
        .verdict()
        .subscribe(
            (was, now) -> verdict.pseudoClassStateChanged(Styles.STATE_DANGER, now.faulty()));
    Button discard = Parts.button("Discard changes", model::discard);
    discard.disableProperty().bind(model.unsaved().map(is -> !is));
    Button save = Parts.mainButton("save-version", "", model::save);
    save.textProperty()
        .bind(Optionals.text(model.shown(), draft -> "Save as version " + (draft.version() + 1)));
    save.disableProperty()
        .bind(
            Bindings.createBooleanBinding(
                () -> !model.unsaved().getValue() || model.verdict().getValue().faulty(),
                model.unsaved(),
                model.verdict()));
    return Parts.row("footer", verdict, discard, save);
  }
}
