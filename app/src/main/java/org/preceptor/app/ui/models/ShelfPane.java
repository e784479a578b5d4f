package org.preceptor.app.ui.models;

import atlantafx.base.theme.Styles;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.LineList;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.SideList;

/** The project's models on the left, and one's card on the right. */
final class ShelfPane extends BorderPane {
  private static final double LIST_WIDTH = 290;

  ShelfPane(ShelfViewModel model, SheetLayer sheets, Offer train) {
    ScrollPane card = Parts.scrolling(new Region());
    model.shown.subscribe(
        (was, now) ->
            card.setContent(
                now.<Node>map(entry -> new HBox(new CardView(entry, model)))
                    .orElseGet(Region::new)));
    Button add = Parts.button(Feather.DOWNLOAD, "Import a model…", model::importModel);
    add.disableProperty().bind(model.busy());
    add.setMaxWidth(Double.MAX_VALUE);
    setLeft(
        Fields.wide(
            LIST_WIDTH,
            Parts.column(
                "shelf",
                list(model),
                Parts.column("page", Parts.note(model.damaged(), "callout", "caution"), add))));
    Placeholder none =
        new Placeholder(
            Feather.BOX,
            "No models yet",
            "Train one on the cases that you have marked or scored, or import one.",
            train.button(Styles.ACCENT));
    setCenter(new StackPane(card, Parts.shownWhen(Bindings.isEmpty(model.entries), none)));
    sheets.add(warning(model));
  }

  private static Node list(ShelfViewModel model) {
    SideList<ShelfViewModel.Entry> list =
        new SideList<>(
            "Models", model.entries, entry -> entry.model().name(), ShelfViewModel.Entry::detail);
    list.onChosen(model.shown::put);
    // An equal entry is no change, but the list has lost its selection by being refilled.
    model.shown.addListener(
        (InvalidationListener)
            changed -> model.shown.get().ifPresent(list.getSelectionModel()::select));
    VBox.setVgrow(list, Priority.ALWAYS);
    return list;
  }

  private static Sheet warning(ShelfViewModel model) {
    Runnable cancel = () -> model.answerExport(false);
    return new SheetCard("Before you pass this model on")
        .add(Parts.paragraph(model.exportWarning(), "callout", "caution"))
        .add(new LineList("Rare words", model.rareWords()))
        .explain("The file holds no video, labels, assessments or case ids.")
        .confirm(
            model.exportWarning().map(text -> !text.isEmpty()),
            cancel,
            Parts.mainButton("export-anyway", "Export…", () -> model.answerExport(true)));
  }
}
