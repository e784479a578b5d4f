package org.preceptor.app.ui.exchange;

import java.util.List;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.workflow.exchange.LabelPreview;

/** Shows what files of phases or marks would come to, and asks about what they leave unclear. */
final class LabelImportSheet {
  private static final double FIELD_WIDTH = 170;

  private LabelImportSheet() {}

  static Sheet of(LabelImportViewModel model, ObservableValue<Theme> theme) {
    ListView<LabelPreview.Timeline> preview = new ListView<>();
    preview.setCellFactory(list -> new TimelineCell(theme));
    preview
        .itemsProperty()
        .bind(
            model.about(
                read -> FXCollections.observableArrayList(read.timelines()),
                FXCollections.observableArrayList()));
    Node matches =
        Parts.column(
            "matches",
            tiers(model),
            new MatchList(
                "Columns that are not understood", model.columnMatches(), model::matchColumn),
            new MatchList("Labels", model.labelMatches(), model::matchLabel));
    return new ImportCard("Import phases or marks", model.source(), form(model), matches, preview)
        .sheet(model.session);
  }

  private static Node form(LabelImportViewModel model) {
    ComboBox<LabelImportViewModel.Target> target =
        Fields.choice("Take", model.targets, LabelImportViewModel.Target::title, model.target);
    return Parts.row(
        "import-form",
        typed("Labelled by", "A rater's name", model.rater),
        Fields.wide(260, Fields.captioned("Take", target)),
        typed("Case", "As the file says", model.caseId),
        Parts.shownWhen(
            model.about(LabelPreview::countsFrames, false),
            typed("Frames a second", "The file's or video's", model.fps)),
        subjects(model));
  }

  private static Node typed(String caption, String prompt, StringProperty value) {
    return Fields.wide(FIELD_WIDTH, Fields.captioned(caption, Fields.text(caption, prompt, value)));
  }

  private static Node subjects(LabelImportViewModel model) {
    ComboBox<String> choice =
        Fields.choice(
            "Subject",
            FXCollections.observableArrayList(LabelImportViewModel.EVERYONE),
            name -> name,
            model.subject);
    ObservableValue<List<String>> names = model.about(LabelPreview::subjects, List.of());
    names.subscribe(
        (was, now) -> {
          choice.getItems().remove(1, choice.getItems().size());
          choice.getItems().addAll(now);
        });
    return Parts.shownWhen(
        names.map(all -> all.size() > 1),
        Fields.wide(FIELD_WIDTH, Fields.captioned("Subject", choice)));
  }

  private static Node tiers(LabelImportViewModel model) {
    VBox ticks = Parts.column("ticks");
    ObservableValue<List<String>> names = model.about(LabelPreview::tiers, List.of());
    Parts.fill(ticks, names, name -> tick(name, model));
    return Parts.shownWhen(
        names.map(all -> !all.isEmpty()),
        Parts.column(
            "tight",
            Parts.label("Tiers or observations to take", "eyebrow"),
            Parts.paragraph(
                "With none ticked, phases come from the tier named for them, and marks from all.",
                "hint"),
            ticks));
  }

  private static CheckBox tick(String name, LabelImportViewModel model) {
    CheckBox box = new CheckBox(name);
    box.setMnemonicParsing(false);
    box.setSelected(model.tiers.contains(name));
    box.selectedProperty()
        .subscribe(
            (was, ticked) -> {
              if (ticked) {
                model.tiers.add(name);
              } else {
                model.tiers.remove(name);
              }
            });
    return box;
  }
}
