package org.preceptor.app.ui.review.assess;

import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;

/** The trainee's own form, which takes the place of all that is beside the video. */
public final class SelfPane extends VBox {
  private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");

  public SelfPane(Keys keys, SelfViewModel model, OwnAssessment own) {
    ScoreGrid grid = new ScoreGrid("own-score", model.questionnaire);
    TextArea reflection =
        Parts.withId(
            "reflection",
            Parts.textArea("Reflection", "What went well, and what would you do differently?"));
    reflection.textProperty().bindBidirectional(model.reflection);
    reflection.editableProperty().bind(own.editable());
    VBox.setVgrow(reflection, Priority.ALWAYS);
    grid.setAfterLast(reflection);
    ScrollPane form =
        Parts.scrolling(
            Parts.column(
                "fields",
                Parts.row(
                    "section",
                    Parts.label("Assess yourself", "strong"),
                    Parts.spring(),
                    grid.whereDigitsGo(
                        "Digits score · N is n/a",
                        new SimpleStringProperty("S to score by keys"),
                        reflection.focusedProperty())),
                grid,
                grid.anchors(),
                reflection));
    form.setFitToHeight(true);
    getChildren()
        .addAll(
            form,
            Parts.row(
                "footer",
                Parts.paragraph("Nobody else's scores show until you are done.", "hint"),
                Parts.spring(),
                Parts.mainButton("self-done", "Done", model::handBack)));

    Parts.whenTrue(model.assessing(), () -> Platform.runLater(grid::requestFocus));
    Keys theirs = keys.when(model.assessing());
    theirs.add(
        MenuTopic.ASSESSMENT,
        "Score yourself",
        () -> {
          model.questionnaire.begin();
          grid.requestFocus();
        },
        "S");
    theirs.add(MenuTopic.ASSESSMENT, "End the self-assessment", model::handBack, "Shortcut+Enter");
    keys.offerFirst(event -> UNDO.match(event) && model.guardsUndo());
    // A stray digit would otherwise mark a phase in the supervisor's name.
    keys.offerFirst(
        event ->
            model.assessing().getValue()
                && event.getCode().isDigitKey()
                && !event.isShortcutDown());
  }
}
