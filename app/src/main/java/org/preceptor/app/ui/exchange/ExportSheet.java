package org.preceptor.app.ui.exchange;

import atlantafx.base.theme.Styles;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.store.exchange.writers.PhaseWriter;
import org.preceptor.store.exchange.writers.PhaseWriters;

/** Asks whose phases to export, and in which format. */
final class ExportSheet {
  private ExportSheet() {}

  static Sheet of(ExportViewModel model) {
    ComboBox<String> author = Fields.choice("Author", model.authors, name -> name);
    author.valueProperty().bindBidirectional(model.author);
    ComboBox<PhaseWriter> format =
        Fields.choice(
            "Format", FXCollections.observableArrayList(PhaseWriters.all()), PhaseWriter::title);
    format.valueProperty().bindBidirectional(model.format);
    Button export =
        Parts.withId(
            "export-phases",
            Parts.button("Export to a folder…", model::exportPhases, Styles.ACCENT));
    Runnable close = () -> model.open.set(false);
    VBox card =
        Parts.column(
            "question",
            Parts.label("Export phases", "title"),
            Fields.captioned("Marked by", author),
            Fields.captioned("Format", format),
            Parts.shownWhen(
                model.format.map(PhaseWriter::countsFrames),
                Fields.captioned(
                    "Frames a second",
                    ImportCard.field("Frames a second", "Each video's own", model.fps))),
            Fields.tick("Only the case that is open", model.onlyOpenCase),
            Parts.shownWhen(
                model.question.isNotEmpty(),
                Parts.column(
                    "tight",
                    Parts.paragraph(model.question, "callout", "caution"),
                    Parts.withId(
                        "replace-files", Parts.button("Replace", model::replace, Styles.DANGER)))),
            Parts.shownWhen(
                model.problem.isNotEmpty(), Parts.paragraph(model.problem, "callout", "caution")),
            Parts.row("answers", Parts.button("Cancel", close), export));
    return new Sheet(model.open, card, export, close);
  }
}
