package org.preceptor.app.ui.exchange;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.TwoLineCell;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.sheets.ScoreRow;

/** Shows how a score sheet reads, and asks what its unknown columns hold. */
final class ScoreImportSheet {
  private ScoreImportSheet() {}

  static Sheet of(ScoreImportViewModel model) {
    ListView<ScoreRow> preview = new ListView<>();
    preview.getStyleClass().add("side-list");
    preview.setCellFactory(
        list -> new TwoLineCell<>(ScoreImportSheet::whose, row -> says(row, model.rubric.get())));
    preview
        .itemsProperty()
        .bind(
            model
                .session
                .preview()
                .map(
                    read ->
                        FXCollections.observableArrayList(
                            read.map(ImportScores.Preview::rows).orElse(List.of()))));
    ComboBox<Rubric> rubric = Fields.choice("Rubric", model.rubrics, Rubric::name, model.rubric);
    Node form =
        Parts.row(
            "import-form",
            Fields.wide(260, Fields.captioned("Rubric", rubric)),
            Fields.wide(
                260,
                Fields.captioned(
                    "Rater of rows that name none",
                    Fields.text("Rater", "A rater's name", model.rater))));
    Node matches =
        Parts.column(
            "matches",
            new MatchList(
                "Columns that are not understood", model.columnMatches(), model::matchColumn),
            Parts.shownWhen(
                model.columnMatches().map(List::isEmpty),
                Parts.label("No column needs matching.", "muted")));
    return new ImportCard("Import scores", model.source, form, matches, preview)
        .sheet(model.session);
  }

  private static String whose(ScoreRow row) {
    return row.label()
        + " · rated by "
        + row.assessment().rater().name()
        + row.trainee().map(name -> " · trainee " + name).orElse("");
  }

  private static String says(ScoreRow row, Rubric rubric) {
    return ScoreImportViewModel.scores(row, rubric)
        + "    "
        + Names.tidy(row.assessment().narrative());
  }
}
