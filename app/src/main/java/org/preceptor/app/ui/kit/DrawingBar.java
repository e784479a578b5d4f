package org.preceptor.app.ui.kit;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Stroke;

/** The tools and inks, and the ways to take a drawing back. */
public final class DrawingBar {
  private DrawingBar() {}

  public static HBox of(DrawingViewModel drawing) {
    return bar("stage-bar", drawing, Stroke.Tool::title);
  }

  /** With no words on the tools, to fit beside the video. */
  public static HBox compact(DrawingViewModel drawing) {
    HBox row = bar("drawing-bar", drawing, tool -> "");
    row.getChildren().forEach(button -> button.setFocusTraversable(false));
    return row;
  }

  private static HBox bar(
      String style, DrawingViewModel drawing, Function<Stroke.Tool, String> words) {
    HBox row = Parts.row(style);
    for (Stroke.Tool tool : Stroke.Tool.values()) {
      ToggleButton button =
          Parts.toggle(drawing.tool().map(Optional.of(tool)::equals), () -> drawing.take(tool));
      button.setText(words.apply(tool));
      button.setGraphic(new FontIcon(icon(tool)));
      button.setMinWidth(Region.USE_PREF_SIZE);
      row.getChildren().add(Parts.named(button, tool.title()));
    }
    for (Stroke.Ink ink : Stroke.Ink.values()) {
      ToggleButton button = Parts.toggle(drawing.ink.map(ink::equals), () -> drawing.ink.set(ink));
      Circle dot = new Circle(6, Color.web(Colour.of(ink.rgb()).hex()));
      dot.setStroke(Color.GRAY);
      button.setGraphic(dot);
      button.setMinWidth(Region.USE_PREF_SIZE);
      row.getChildren().add(Parts.named(button, "Draw in " + Names.key(ink.name())));
    }
    row.getChildren()
        .addAll(
            Parts.iconButton(
                Feather.CORNER_UP_LEFT, "Take back the last stroke on this frame", drawing::undo),
            Parts.iconButton(
                Feather.TRASH_2, "Erase all that is drawn on this frame", drawing::erase));
    return row;
  }

  private static Ikon icon(Stroke.Tool tool) {
    return switch (tool) {
      case PEN -> Feather.EDIT_2;
      case ARROW -> Feather.ARROW_UP_RIGHT;
      case ELLIPSE -> Feather.CIRCLE;
      case TEXT -> Feather.TYPE;
      case SPOTLIGHT -> Feather.SUN;
    };
  }
}
