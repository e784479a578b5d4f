package org.preceptor.app.ui.exchange;

import atlantafx.base.theme.Styles;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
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
    ComboBox<String> author = Fields.choice("Author", model.authors, name -> name, model.author);
    ComboBox<PhaseWriter> format =
        Fields.choice(
            "Format",
            FXCollections.observableArrayList(PhaseWriters.all()),
            PhaseWriter::title,
            model.format);
    Button export = Parts.mainButton("export-phases", "Export to a folder…", model::exportPhases);
    Runnable close = () -> model.open.set(false);
    return new SheetCard("Export phases")
        .add(Fields.captioned("Marked by", author))
        .add(Fields.captioned("Format", format))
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
                    Parts.withId(
                        "replace-files", Parts.button("Replace", model::replace, Styles.DANGER)))))
        .add(Parts.note(model.problem, "callout", "caution"))
        .answers(Parts.button("Cancel", close), export)
        .openWhile(model.open, export, close);
  }
}
