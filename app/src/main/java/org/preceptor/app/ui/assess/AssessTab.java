package org.preceptor.app.ui.assess;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;

/** The rubric's form, the narrative, and the Sign button. */
public final class AssessTab extends Tab {
  private static final Duration TYPING_PER_SAVE = Duration.seconds(1.5);

  private final Button sign;
  private final AssessViewModel model;

  public AssessTab(Desk desk, Keys keys) {
    super("Assess");
    model = new AssessViewModel(desk.openCase(), AssessTab::shortly);
    desk.onFlush(model::flush);
    sign = Parts.withId("sign", Parts.button(Feather.EDIT_3, "Sign", model::sign, Styles.ACCENT));
    sign.disableProperty().bind(model.canSign().map(can -> !can));

    ScoreGrid grid = new ScoreGrid(model);
    TextArea narrative = narrative();
    VBox fields =
        Parts.column(
            "fields",
            Parts.row(
                "section",
                Parts.label(
                    model.form().map(f -> f.map(open -> open.rubric().name()).orElse("")),
                    "strong"),
                Parts.spring(),
                Parts.label("Press S, then a digit for each", "hint")),
            grid,
            new AnchorsView(model, grid.hovered()),
            narrative);
    ScrollPane scroll = Parts.scrolling(fields);
    scroll.setFitToHeight(true);
    VBox form = Parts.column("assess", scroll, footer());
    form.visibleProperty().bind(desk.openCase().subject().map(Optional::isPresent));
    Placeholder placeholder =
        new Placeholder(
            Feather.CLIPBOARD,
            new SimpleObjectProperty<>(
                new Placeholder.Advice(
                    "Nothing to assess yet", "Open a case to score it and write your feedback.")));
    placeholder.visibleProperty().bind(form.visibleProperty().not());
    setContent(new StackPane(form, placeholder));

    keys.bind("S", () -> reveal(grid));
  }

  private TextArea narrative() {
    TextArea narrative = Parts.withId("narrative", new TextArea());
    narrative.setWrapText(true);
    // Not disabled, which would move the focus each time that another case is opened.
    narrative.editableProperty().bind(model.form().map(Optional::isPresent));
    narrative.setPromptText("Your narrative: what went well, and what to work on next.");
    narrative.setAccessibleText("Narrative");
    narrative.textProperty().bindBidirectional(model.narrative());
    // A text area would type the tab, and leave the keyboard no way on to Sign.
    narrative.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB && !event.isShiftDown()) {
            sign.requestFocus();
            event.consume();
          }
        });
    VBox.setVgrow(narrative, Priority.ALWAYS);
    return narrative;
  }

  private Node footer() {
    Label saved = Parts.withId("saved", Parts.label(model.saving().map(now -> now.words)));
    saved
        .graphicProperty()
        .bind(
            model
                .saving()
                .map(
                    now ->
                        switch (now) {
                          case SAVED -> icon(Feather.CHECK, Styles.SUCCESS);
                          case FAILED -> icon(Feather.ALERT_TRIANGLE, Styles.DANGER);
                          case NOTHING_YET, PENDING -> null;
                        }));
    return Parts.row(
        "footer", saved, Parts.spring(), Parts.label(model.signature(), "muted"), sign);
  }

  private void reveal(Node control) {
    getTabPane().getSelectionModel().select(this);
    control.requestFocus();
  }

  private static FontIcon icon(Feather shape, String meaning) {
    FontIcon icon = new FontIcon(shape);
    icon.getStyleClass().add(meaning);
    return icon;
  }

  private static void shortly(Runnable save) {
    PauseTransition pause = new PauseTransition(TYPING_PER_SAVE);
    pause.setOnFinished(event -> save.run());
    pause.play();
  }
}
