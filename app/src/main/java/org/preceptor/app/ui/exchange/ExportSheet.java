package org.preceptor.app.ui.exchange;

import atlantafx.base.theme.Styles;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.store.exchange.writers.PhaseWriter;
import org.preceptor.store.exchange.writers.PhaseWriters;

/** Asks whose phases to export, and in which format. */
final class ExportSheet {
  private ExportSheet() {}

  static Sheet of(ExportViewModel model) {

    ObservableList<PhaseWriter> formats = FXCollections.observableArrayList(PhaseWriters.all());
    Button export = Parts.mainButton("export-phases", "Export to a folder…", model::exportPhases);
    Runnable close = () -> model.open.set(false);
    return new SheetCard("Export phases")
        .add(
            Fields.captioned(
                "Marked by", Fields.choice("Author", model.authors, name -> name, model.author)))
        .add(
            Fields.captioned(
                "Format", Fields.choice("Format", formats, PhaseWriter::title, model.format)))
        .add(
            Parts.shownWhen(
                model.format.map(PhaseWriter::countsFrames),
                Fields.captioned(
                    "Frames a second",
                    Fields.text("Frames a second", "Each video's own", model.fps))))
        .add(Fields.tick("Only the case that is open", model.onlyOpenCase))
        .add(
            Parts.shownWhen(
                model.question.isNotEmpty(),
                Parts.column(
                    "tight",
                    Parts.paragraph(model.question, "callout", "caution"),
                    Parts.button("Replace", model::replace, Styles.DANGER))))
        .add(Parts.note(model.problem, "callout", "caution"))
        .answers(Parts.button("Cancel", close), export)
        .openWhile(model.open, export, close);
  }
}
