package org.preceptor.app.ui.teach.lessons;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.workflow.teach.ClipQuery;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.Plural;

/** The search across cases, over what it has found. */
final class SearchSheet {
  private static final double PREVIEW_WIDTH = 400;
  private static final double GAP = 10;

  private SearchSheet() {}

  static Sheet of(SearchViewModel model) {
    ListView<SearchViewModel.Row> found = Parts.withId("found", new ListView<>(model.rows));
    found.getStyleClass().add("found");
    found.setAccessibleText("The clips found");
    found.setPrefHeight(300);
    found.setPlaceholder(
        Parts.paragraph(
            "Nothing fits. Widen the search, or choose Whole cases and trim one.", "muted"));
    found.setCellFactory(
        list ->
            new CheckBoxListCell<>(SearchViewModel.Row::ticked) {
              @Override
              public void updateItem(SearchViewModel.@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setText(row == null ? null : row.words());
              }
            });
    found
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (was, now) -> {
              if (now != null) {
                model.show(now);
              }
            });
    Projector projector = model.preview.projector();
    Region preview =
        Fields.wide(
            PREVIEW_WIDTH,
            StageControls.around(
                Parts.withId("found-preview", new StageView(projector, model.scenery())),
                model.preview.trouble(),
                StageControls.transport(projector)));
    Button add = Parts.mainButton("add-found", "", model::add);
    add.textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> "Add " + Plural.of(model.ticked().size(), "clip"), model.rows));
    add.disableProperty()
        .bind(Bindings.createBooleanBinding(() -> model.ticked().isEmpty(), model.rows));
    Button pair = Parts.button("Add as a pair", model::addPair);
    pair.disableProperty()
        .bind(Bindings.createBooleanBinding(() -> model.ticked().size() != 2, model.rows));
    TextField words = Fields.text("Words", model.words);

    Region card =
        Parts.column(
            "question",
            Parts.label("Add clips", "title"),
            Parts.row(
                "fields-row",
                choice(
                    "Find",
                    FXCollections.observableArrayList(ClipQuery.Source.values()),
                    model.source,
                    ClipQuery.Source::title),
                choice("Phase", model.phases, model.phase, name -> name),
                choice("Scored", model.bounds, model.bound, SearchViewModel.Bound::words),
                choice("On", model.items, model.item, name -> name)),
            Fields.captioned(
                "Words: a phase, an instrument, an event, a comment, a case or a trainee", words),
            new HBox(GAP, Fields.growing(found), preview),
            Parts.row(
                "answers",
                Parts.button("Tick all", () -> model.tickAll(true), "quiet"),
                Parts.button("Tick none", () -> model.tickAll(false), "quiet"),
                Parts.spring(),
                Parts.button("Cancel", model::cancel),
                pair,
                add));
    card.getStyleClass().add("with-preview");
    return new Sheet(
        model.isOpen(), Theme.style(StageView.class, "stage.css", card), words, model::cancel);
  }

  private static <T> Node choice(
      String caption,
      ObservableList<T> items,
      ObjectProperty<T> chosen,
      Function<T, String> words) {
    ComboBox<T> box =
        Parts.withId("search-" + Names.key(caption), Fields.choice(caption, items, words, chosen));
    return Fields.growing(Fields.captioned(caption, box));
  }
}
