package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetLayer;

/** The Train button, and the sheet on which the user says what to learn. */
public final class TrainButton {
  private final TrainViewModel model;

  private TrainButton(TrainViewModel model) {
    this.model = model;
  }

  public static ButtonBase of(Desk desk, NewModelsViewModel newModels, SheetLayer sheets) {
    TrainViewModel model = new TrainViewModel(desk, newModels::add);
    sheets.add(new TrainButton(model).sheet());
    Button button = Parts.withId("train", Parts.button(Feather.ZAP, "Train…", model::ask));
    button.disableProperty().bind(model.canAsk().map(can -> !can));
    return Parts.named(button, "Teach new models from the phases, scores and narratives entered");
  }

  private Sheet sheet() {
    VBox lessons = Parts.column("lessons");
    model
        .lessons()
        .addListener(
            (changed, was, now) ->
                lessons.getChildren().setAll(now.stream().map(this::choice).toList()));
    ObservableValue<Boolean> downloading = model.downloads().map(needed -> !needed.isEmpty());

    Button cancel = Parts.button("Cancel", model::dismiss);
    Button offline = Parts.button("Train with no download", model::trainWithoutDownload);
    Button start = Parts.withId("start-training", Parts.button("", model::train, Styles.ACCENT));
    start.textProperty().bind(downloading.map(is -> is ? "Download and train" : "Train"));
    start.disableProperty().bind(model.nothingPicked());
    Region card =
        Parts.column(
            "question",
            Parts.label("Train on this project's cases", "title"),
            Parts.paragraph(
                "Training runs on this computer, and you can go on reviewing. It never changes"
                    + " what people have entered.",
                "muted"),
            lessons,
            Parts.shownWhen(downloading, downloadTerms()),
            Parts.row(
                "answers",
                cancel,
                Parts.shownWhen(downloading, Parts.withId("train-offline", offline)),
                start));
    return new Sheet(model.lessons().map(all -> !all.isEmpty()), card, cancel, model::dismiss);
  }

  private Node choice(Lesson lesson) {
    CheckBox box = Parts.withId("learn-" + lesson.kind().id(), new CheckBox(lesson.title()));
    box.setSelected(lesson.possible());
    box.setDisable(!lesson.possible());
    box.selectedProperty().addListener((changed, was, now) -> model.pick(lesson.kind(), now));
    VBox detail = Parts.column("detail", Parts.paragraph(lesson.readiness(), "muted"));
    if (!lesson.omissions().isEmpty()) {
      detail.getChildren().add(Parts.paragraph("Left out: " + lesson.omissions(), "hint"));
    }
    return Parts.column("tight", box, detail);
  }

  private Node downloadTerms() {
    return Parts.column(
        "terms",
        Parts.label("A one-time download from huggingface.co", "strong"),
        Parts.paragraph(
            model.downloads().map(all -> Consent.describe(all).replaceAll("(?m)^", "• ")), "fine"),
        Parts.paragraph(
            "No video or text is sent. With no download the model starts from nothing, so it needs"
                + " many more cases of real surgery.",
            "muted",
            "fine"));
  }
}
