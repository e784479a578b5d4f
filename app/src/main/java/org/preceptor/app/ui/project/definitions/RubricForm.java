package org.preceptor.app.ui.project.definitions;

import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;

/** The fields of a rubric: its scale, and each item with its anchors. */
final class RubricForm extends VBox {
  private final RubricDraft draft;

  RubricForm(RubricDraft draft) {
    this.draft = draft;
    getChildren()
        .add(
            Parts.scrolling(
                Parts.column(
                    "setup-page",
                    Parts.row(
                        "scale",
                        Parts.label("Scores run from"),
                        Fields.wide(52, Fields.text("Lowest score", draft.lowest)),
                        Parts.label("to"),
                        Fields.wide(52, Fields.text("Highest score", draft.highest)),
                        Parts.label(
                            "Higher is better. An anchor says what a score looks like.", "muted")),
                    new ItemCards<>(
                        "item", draft.items, this::item, draft::addItem, draft.items::remove),
                    Parts.label("The overall rating", "heading"),
                    Parts.row("edit-card", Fields.growing(item(draft.overall()))))));
  }

  private Region item(RubricDraft.ItemRow item) {
    TextField name = Fields.text("Item's name", "Item's name", item.name());
    name.getStyleClass().add("name");
    VBox anchors = Parts.column("tight");
    Parts.fill(anchors, item.anchors(), anchor -> anchor(item, anchor));
    return Parts.column(
        "card-lines",
        Parts.row(
            "first-line",
            Fields.growing(name),
            Parts.button(Feather.PLUS, "Anchor", () -> draft.addAnchor(item))),
        anchors);
  }

  private static Node anchor(RubricDraft.ItemRow item, RubricDraft.AnchorRow anchor) {
    TextField words = Fields.text("Anchor", "What this score looks like", anchor.words());
    return Parts.row(
        "tight",
        Fields.wide(44, Fields.text("Anchor's score", anchor.points())),
        Fields.growing(words),
        Parts.iconButton(Feather.X, "Remove this anchor", () -> item.anchors().remove(anchor)));
  }
}
