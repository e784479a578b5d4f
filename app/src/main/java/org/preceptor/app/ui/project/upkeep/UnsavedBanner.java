package org.preceptor.app.ui.project.upkeep;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.TextClipboard;
import org.preceptor.app.ui.kit.Theme;

/** Says that some changes are not in the project, for as long as that is so. */
final class UnsavedBanner extends HBox {
  private static final Duration RETRY = Duration.seconds(5);

  private final UnsavedViewModel model;

  UnsavedBanner(Desk desk, SheetLayer sheets) {
    model = new UnsavedViewModel(desk);
    setId("unsaved");
    getStyleClass().addAll("row", "banner", "unsaved");
    Theme.style(getClass(), "safety.css", this);
    getChildren()
        .addAll(
            new FontIcon(Feather.ALERT_TRIANGLE),
            Fields.growing(
                new VBox(
                    Parts.label("Some of your changes have not been saved.", "strong"),
                    Parts.label(model.outlook(), "muted", "fine"))),
            Parts.button("Discard…", model::askToDiscard),
            Parts.button("Copy the text", this::copy),
            Parts.mainButton("retry", "Try again", model::retry));
    Parts.shownWhen(model.any(), this);
    sheets.add(question());

    Timeline watch = new Timeline(new KeyFrame(RETRY, event -> model.retry()));
    watch.setCycleCount(Animation.INDEFINITE);
    visibleProperty()
        .subscribe(
            (was, now) -> {
              if (now) {
                watch.play();
              } else {
                watch.stop();
              }
            });
    desk.onClose(
        () -> {
          visibleProperty().unbind();
          watch.stop();
        });
  }

  private Sheet question() {
    Button keep = Parts.button("Keep them", () -> model.answer(false), Styles.ACCENT);
    return new SheetCard("Lose the unsaved changes?")
        .explain("They could not be saved in the project. If you go on, they are lost.")
        .answers(
            Parts.button("Copy the text", this::copy),
            Parts.spring(),
            Parts.button("Lose them", () -> model.answer(true), Styles.DANGER),
            keep)
        .openWhile(model.loss.map(Optional::isPresent), keep, () -> model.answer(false));
  }

  private void copy() {
    TextClipboard.copy(model.text());
  }
}
