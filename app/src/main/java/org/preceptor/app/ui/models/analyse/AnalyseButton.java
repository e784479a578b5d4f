package org.preceptor.app.ui.models.analyse;

import atlantafx.base.theme.Styles;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SheetLayer;

/** Analyses the open case, or every case from its menu. Without a model, it is absent. */
public final class AnalyseButton {
  private AnalyseButton() {}

  public static ButtonBase of(AnalyseViewModel model, SheetLayer sheets) {
    MenuItem all = Parts.item("Analyse every case", model::analyseAll);
    WordingViewModel wording = model.wording();
    MenuItem again = Parts.item("Draft again with another prompt…", wording::ask);
    again.visibleProperty().bind(wording.available());
    sheets.add(sheet(wording));
    SplitMenuButton button = Parts.withId("analyse", new SplitMenuButton(all, again));
    button.setText("Analyse");
    button.setGraphic(new FontIcon(Feather.ACTIVITY));
    button.setOnAction(event -> model.analyseOpenCase());
    button.disableProperty().bind(model.canAnalyse().map(can -> !can));
    sheets.add(sheet(model.download()));
    button.setMinWidth(Region.USE_PREF_SIZE);
    return Parts.shownWhen(
        model.hasModel(), Parts.named(button, "Run the current models on this case"));
  }

  private static Sheet sheet(WordingViewModel wording) {
    TextArea prompt = Parts.withId("prompt", Fields.lines("Prompt", wording.prompt));
    ComboBox<WordingViewModel.Decoding> decoding =
        Fields.choice(
            "Wording",
            WordingViewModel.Decoding.values(),
            WordingViewModel.Decoding::words,
            wording.decoding);
    return new SheetCard("Draft again")
        .add(Fields.captioned("What the model is asked (if empty, its own prompt)", prompt))
        .add(Fields.captioned("How it chooses its words", decoding))
        .explain(
            "The predicted scores stay the same. The model was checked only with its own"
                + " prompt, and a tiny one understands no other.")
        .answers(
            Parts.button("Cancel", wording::cancel),
            Parts.mainButton("draft-again", "Draft", wording::draft))
        .openWhile(wording.open(), prompt, wording::cancel);
  }

  private static Sheet sheet(DownloadQuestion question) {
    return new SheetCard("This model needs a download")
        .add(Parts.paragraph(question.asked().map(Consent::describe), "callout"))
        .explain("It comes from huggingface.co, once. No video or text is sent.")
        .confirm(
            question.asked().map(weights -> !weights.isEmpty()),
            () -> question.answer(false),
            Parts.button("Download and analyse", () -> question.answer(true), Styles.ACCENT));
  }
}
