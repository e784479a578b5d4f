package org.preceptor.app.ui.teach.stage;

import javafx.scene.Cursor;
import javafx.scene.layout.StackPane;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.StrokeTextBox;

/** A slide that can be drawn on. */
public final class DrawingTools extends StackPane {
  public DrawingTools(StageView stage, DrawingViewModel drawing) {
    stage.setGesture(drawing);
    stage
        .cursorProperty()
        .bind(drawing.tool().map(held -> held.isPresent() ? Cursor.CROSSHAIR : null));
    // With two screens, the box opens on the one that was clicked.
    StrokeTextBox box =
        new StrokeTextBox(
            drawing, stage, () -> stage.aimedPicture().filter(any -> stage.isFocused()));
    getChildren().addAll(stage, box);
    setMinSize(0, 0);
  }
}
