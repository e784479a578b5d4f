package org.preceptor.app.ui.teach.stage;

import java.math.BigDecimal;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Stroke;

/** The rows of controls that go under a slide. None of them shows a name. */
public final class StageControls {
  private StageControls() {}

  /** Play and step, the clock, a slider along the course, and the speed. */
  public static HBox transport(Projector projector) {
    Button play = Parts.iconButton(Feather.PLAY, "Play or pause (Space)", projector::playOrPause);
    play.graphicProperty()
        .bind(projector.playing().map(is -> new FontIcon(is ? Feather.PAUSE : Feather.PLAY)));
    Button speed = Parts.named(Parts.button("", projector::nextSpeed, "quiet"), "Change the speed");
    speed
        .textProperty()
        .bind(
            projector
                .speed()
                .map(
                    times -> BigDecimal.valueOf(times).stripTrailingZeros().toPlainString() + "×"));
    HBox row =
        Parts.row(
            "stage-bar",
            Parts.iconButton(Feather.CHEVRON_LEFT, "One frame back", () -> projector.step(true)),
            play,
            Parts.iconButton(Feather.CHEVRON_RIGHT, "One frame on", () -> projector.step(false)),
            Parts.label(projector.position().map(TimeAxis::precisely), "stage-clock"),
            Fields.growing(new Scrubber(projector)),
            Fields.wide(58, speed));
    row.disableProperty().bind(projector.source().map(Optional::isEmpty));
    return row;
  }

  /** The tools and inks, and the ways to take a drawing back. */
  public static HBox drawing(DrawingViewModel drawing) {
    HBox row = Parts.row("stage-bar");
    for (Stroke.Tool tool : Stroke.Tool.values()) {
      ToggleButton button =
          toggle(
              tool.title(),
              drawing.tool().map(Optional.of(tool)::equals),
              () -> drawing.take(tool));
      button.setGraphic(new FontIcon(icon(tool)));
      row.getChildren().add(button);
    }
    for (Stroke.Ink ink : Stroke.Ink.values()) {
      ToggleButton button = toggle("", drawing.ink.map(ink::equals), () -> drawing.ink.set(ink));
      Circle dot = new Circle(6, Color.web(Colour.of(ink.rgb()).hex()));
      dot.setStroke(Color.GRAY);
      button.setGraphic(dot);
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

  /** A line of a list beside a slide: words to click on, and what can be done with the thing. */
  public static Node entry(String words, Runnable onClick, Node... actions) {
    HBox row = Parts.row("tight", Fields.growing(Parts.button(words, onClick, "quiet", "entry")));
    row.getChildren().addAll(actions);
    return row;
  }

  /** A slide over its rows of controls, and under any trouble with its video. */
  public static BorderPane around(Region slide, ObservableValue<String> trouble, Node... rows) {
    BorderPane pane = new BorderPane(slide);
    pane.setTop(new VBox(Parts.note(trouble, "callout", "caution")));
    pane.setBottom(new VBox(rows));
    pane.setMinSize(0, 0);
    return pane;
  }

  /** A switch that shows a state which only {@code flip} may change. */
  public static ToggleButton toggle(String text, ObservableValue<Boolean> on, Runnable flip) {
    ToggleButton toggle = Parts.toggle(on, flip);
    toggle.setText(text);
    toggle.setMinWidth(Region.USE_PREF_SIZE);
    return toggle;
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
