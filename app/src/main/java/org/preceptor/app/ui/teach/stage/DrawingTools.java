package org.preceptor.app.ui.teach.stage;

import javafx.scene.Cursor;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.store.domain.Spot;

/** A slide that can be drawn on, with a box to type in where the text tool is put down. */
public final class DrawingTools extends StackPane {
  private static final double BOX_WIDTH = 240;
  private static final double BOX_HEIGHT = 34;
  private static final int LONGEST_TEXT = 80;

  private final TextField box = new TextField();
  private final StageView stage;

  public DrawingTools(StageView stage, DrawingViewModel drawing) {
    this.stage = stage;
    stage.setGesture(drawing);
    stage
        .cursorProperty()
        .bind(drawing.tool().map(held -> held.isPresent() ? Cursor.CROSSHAIR : null));
    box.setManaged(false);
    box.setVisible(false);
    box.setPromptText("Type, then press Enter");
    box.setAccessibleText("Text to put on the frame");
    box.setTextFormatter(
        new TextFormatter<>(
            change -> change.getControlNewText().length() > LONGEST_TEXT ? null : change));
    box.setOnAction(event -> drawing.write(box.getText()));
    box.focusedProperty()
        .subscribe(
            (was, now) -> {
              if (!now && box.isVisible()) {
                drawing.write(box.getText());
              }
            });
    drawing.typingAt().subscribe((was, now) -> now.ifPresentOrElse(this::openBox, this::closeBox));
    getChildren().addAll(stage, box);
    setMinSize(0, 0);
  }

  private void openBox(Spot spot) {
    // With two screens, the box opens on the one that was clicked.
    if (stage.isFocused() && !stage.slide().pictures().isEmpty()) {
      Box picture = stage.slide().pictures().get(0);
      box.resizeRelocate(
          Math.min(picture.x() + spot.x() * picture.width(), getWidth() - BOX_WIDTH),
          Math.max(0, picture.y() + spot.y() * picture.height() - BOX_HEIGHT / 2),
          BOX_WIDTH,
          BOX_HEIGHT);
      box.clear();
      box.setVisible(true);
      box.requestFocus();
    }
  }

  private void closeBox() {
    boolean hadFocus = box.isFocused();
    box.setVisible(false);
    if (hadFocus) {
      stage.requestFocus();
    }
  }
}
