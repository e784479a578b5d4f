package org.preceptor.app.ui.cases;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.sheets.CaseField;

/** The form in which a case's details are changed. */
final class DetailsSheet {
  private DetailsSheet() {}

  static Sheet of(DetailsViewModel model) {
    CaseCells cells = new CaseCells(model::type, model::trainees);
    model
        .edit()
        .addListener(
            (changed, was, now) ->
                now.ifPresent(edit -> cells.show(edit.form(), edit.procedures(), edit.problems())));
    ComboBox<Rubric> rubric =
        Fields.choice(
            "Rubric",
            model.rubrics,
            each -> each.name() + ", version " + each.version(),
            model.rubric);
    ObservableValue<String> problems =
        Optionals.text(model.edit(), edit -> String.join("\n", edit.problems().values()));
    Button save = Parts.mainButton("save-details", "Save", model::save);
    save.disableProperty().bind(problems.map(text -> !text.isEmpty()));
    Region card =
        Parts.column(
            "question",
            Parts.label("Case details", "title"),
            row(cells, CaseField.ID, CaseField.TRAINEE),
            row(cells, CaseField.DATE, CaseField.YEAR, CaseField.DIFFICULTY),
            Parts.column(
                "callout",
                Parts.row(
                    "tight",
                    Parts.label("Difficulty", "fine", "strong"),
                    Parts.spring(),
                    Parts.modelWritten()),
                Parts.paragraph(CaseCells.DIFFICULTIES, "hint")),
            Parts.row(
                "fields-row",
                cell(cells, CaseField.PROCEDURE),
                Fields.growing(Fields.captioned("Rubric (fixed once scored)", rubric))),
            new CappedPane(
                90,
                Parts.paragraph(
                    Optionals.text(model.edit(), edit -> files(edit.subject())), "hint")),
            Parts.shownWhen(save.disableProperty(), Parts.paragraph(problems, Styles.DANGER)),
            Parts.row("answers", Parts.button("Cancel", model::cancel), save));
    for (CaseField field : CaseField.values()) {
      if (cells.control(field) instanceof TextField text) {
        text.setOnAction(event -> model.save());
      }
    }
    return new Sheet(
        model.edit().map(Optional::isPresent), card, cells.control(CaseField.ID), model::cancel);
  }

  private static Node row(CaseCells cells, CaseField... fields) {
    return Parts.row(
        "fields-row", Stream.of(fields).map(field -> cell(cells, field)).toArray(Node[]::new));
  }

  private static Node cell(CaseCells cells, CaseField field) {
    return Fields.growing(Fields.captioned(field.title(), cells.control(field)));
  }

  private static String files(Case subject) {
    return subject.hasVideo()
        ? subject.parts().stream().map(part -> part.path().toString()).collect(joining("\n"))
        : "No video";
  }
}
