package org.preceptor.app.ui.models;

import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.models.PlainCard;
import org.preceptor.app.workflow.models.SavedModel;

/** One model's card: first how far to trust it, then what it is, then its figures. */
final class CardView extends VBox {
  /** Lines longer than this are hard to read. */
  static final double WIDTH = 820;

  CardView(ShelfViewModel.Entry entry, ShelfViewModel shelf) {
    PlainCard card = entry.card();
    getStyleClass().add("model-card");
    Fields.growing(this).setMaxWidth(WIDTH);
    getChildren().addAll(heading(entry, shelf), verdict(card), table(card.facts()));
    if (!card.figures().isEmpty()) {
      getChildren()
          .addAll(
              Parts.label("On cases that it did not learn from", "heading"), table(card.figures()));
    }
  }

  private static Node heading(ShelfViewModel.Entry entry, ShelfViewModel shelf) {
    SavedModel model = entry.model();
    HBox row = Parts.row("first-line", Parts.label(model.name(), "title"));
    if (entry.inUse()) {
      row.getChildren().add(Parts.badge("In use", "synthetic"));
    }
    if (model.card().validFor().synthetic()) {
      row.getChildren().add(Parts.badge("Synthetic", "synthetic"));
    }
    row.getChildren().add(Parts.spring());
    if (!entry.inUse()) {
      row.getChildren()
          .add(Parts.withId("use-model", Parts.button("Use this model", () -> shelf.use(model))));
    }
    row.getChildren().add(Parts.button(Feather.UPLOAD, "Export…", () -> shelf.askToExport(model)));
    return row;
  }

  private static Node verdict(PlainCard card) {
    VBox box =
        Parts.column(
            "terms", Parts.label(card.trust().words(), "heading"), Parts.paragraph(card.verdict()));
    box.getStyleClass()
        .add(
            switch (card.trust()) {
              case FAILED_CONTROLS, TOO_FEW_CASES, NOT_USABLE -> "unfit";
              case UNCHECKED, ROUGH -> "doubtful";
              case USABLE -> "fit";
            });
    card.cautions().forEach(caution -> box.getChildren().add(Parts.paragraph("•  " + caution)));
    return box;
  }

  private static Node table(List<PlainCard.Line> lines) {
    GridPane table = new GridPane();
    table.getStyleClass().add("facts");
    for (PlainCard.Line line : lines) {
      Label title = Parts.label(line.title(), "muted");
      title.setMinWidth(USE_PREF_SIZE);
      GridPane.setValignment(title, VPos.TOP);
      table.addRow(table.getRowCount(), title, Parts.paragraph(line.value()));
    }
    return table;
  }
}
