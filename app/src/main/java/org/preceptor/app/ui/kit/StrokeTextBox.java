package org.preceptor.app.ui.kit;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.store.domain.Spot;

/** A box to type in, which opens where the text tool is put down. */
public final class StrokeTextBox extends TextField {
  private static final double WIDTH = 240;
  private static final double HEIGHT = 34;
  private static final int LONGEST_TEXT = 80;

  private @Nullable Node focusedBefore;

  /** {@code picture} is where that lies in {@code stage}, unless the box is not to open there. */
  public StrokeTextBox(DrawingViewModel drawing, Region stage, Supplier<Optional<Box>> picture) {
    setManaged(false);
    setVisible(false);
    setPromptText("Type, then press Enter");
    setAccessibleText("Text to put on the frame");
    setTextFormatter(
        new TextFormatter<>(
            change -> change.getControlNewText().length() > LONGEST_TEXT ? null : change));
    setOnAction(event -> drawing.write(getText()));
    focusedProperty()
        .subscribe(
            (was, now) -> {
              if (!now && isVisible()) {
                drawing.write(getText());
              }
            });
    drawing
        .typingAt()
        .subscribe(
            (was, now) ->
                now.ifPresentOrElse(
                    spot -> picture.get().ifPresent(box -> open(spot, box, stage.getWidth())),
                    this::close));
  }

  private void open(Spot spot, Box picture, double room) {
    resizeRelocate(
        Math.min(picture.x() + spot.x() * picture.width(), room - WIDTH),
        Math.max(0, picture.y() + spot.y() * picture.height() - HEIGHT / 2),
        WIDTH,
        HEIGHT);
    if (!isVisible()) {
      focusedBefore = getScene().getFocusOwner();
    }
    clear();
    setVisible(true);
    requestFocus();
  }

  private void close() {
    boolean hadFocus = isFocused();
    setVisible(false);
    if (hadFocus && focusedBefore != null) {
      focusedBefore.requestFocus();
    }
  }
}
