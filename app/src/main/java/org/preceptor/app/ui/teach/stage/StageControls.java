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
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;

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
}
