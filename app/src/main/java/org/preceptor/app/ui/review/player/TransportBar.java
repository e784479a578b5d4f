package org.preceptor.app.ui.review.player;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.timeline.TimeRange;

/** Play, step and jump, the clock, and the switches for how the video is played and shown. */
final class TransportBar extends HBox {
  private final HBox caption = Fields.growing(Parts.row("caption"));
  private final HBox extras = Parts.row("extras");

  TransportBar(Desk desk, PlayerViewModel player, TransportViewModel transport) {
    getStyleClass().addAll("row", "transport");
    disableProperty().bind(player.state().map(state -> state != PlayerViewModel.State.SHOWING));
    Button play = Parts.iconButton(Feather.PLAY, "Play or pause (Space)", transport::playOrPause);
    play.graphicProperty().bind(icon(player.playing(), Feather.PAUSE, Feather.PLAY));
    Label clock = Parts.withId("clock", Parts.label(player.position().map(TimeAxis::precisely)));
    ObservableValue<String> length =
        Optionals.text(desk.openCase().work(), w -> "/ " + w.duration().clock());
    Label total = Parts.label(length, "muted", "length");
    total.setMinWidth(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Parts.iconButton(
                Feather.SKIP_BACK, "Previous phase (↑)", () -> transport.jumpByPhase(true)),
            Parts.iconButton(Feather.CHEVRON_LEFT, "One frame back (←)", () -> player.step(-1)),
            Parts.withId("play", play),
            Parts.iconButton(Feather.CHEVRON_RIGHT, "One frame on (→)", () -> player.step(1)),
            Parts.iconButton(
                Feather.SKIP_FORWARD, "Next phase (↓)", () -> transport.jumpByPhase(false)),
            clock,
            total,
            caption,
            selectionChip(desk.openCase().selection()),
            toggle(
                "Loop the selection, or this phase (R)",
                player.loop.map(Optional::isPresent),
                Feather.REPEAT,
                Feather.REPEAT,
                transport::toggleLoop),
            speedMenu(player.pace),
            Parts.shownWhen(
                player.hasSound(),
                toggle(
                    "Sound, at 1× only (M)",
                    player.muted.not(),
                    Feather.VOLUME_2,
                    Feather.VOLUME_X,
                    () -> player.muted.set(!player.muted.get()))),
            extras,
            toggle(
                "Full screen (F)",
                desk.fullScreen(),
                Feather.MINIMIZE,
                Feather.MAXIMIZE,
                () -> desk.fullScreen().set(!desk.fullScreen().get())));
  }

  void setCaption(Region words) {
    caption.getChildren().setAll(Fields.growing(words));
  }

  void add(Node control) {
    extras.getChildren().add(control);
  }

  /** A switch that shows a state which only {@code flip} may change. */
  static ToggleButton toggle(
      String name, ObservableValue<Boolean> on, Ikon whenOn, Ikon whenOff, Runnable flip) {
    ToggleButton toggle = Parts.named(Parts.toggle(on, flip), name);
    toggle.getStyleClass().add(Styles.BUTTON_ICON);
    toggle.graphicProperty().bind(icon(on, whenOn, whenOff));

    return toggle;
  }

  private static ObservableValue<Node> icon(ObservableValue<Boolean> on, Ikon yes, Ikon no) {
    return on.map(is -> new FontIcon(is ? yes : no));
  }

  private static Button selectionChip(ObjectProperty<Optional<TimeRange>> selection) {
    Button chip = Parts.button(Feather.X, "", () -> selection.set(Optional.empty()), "chip");
    chip.textProperty().bind(Optionals.text(selection, TimeRange::clock));
    return Parts.shownWhen(
        selection.map(Optional::isPresent), Parts.named(chip, "Drop the selection (X)"));
  }

  private static MenuButton speedMenu(ObjectProperty<PlaybackRate> pace) {
    MenuButton menu = Parts.named(new MenuButton(), "Speed (comma slows, full stop speeds up)");
    menu.getStyleClass().addAll(Styles.FLAT, "quiet");
    menu.setMinWidth(USE_PREF_SIZE);
    menu.textProperty().bind(pace.map(PlaybackRate::label));
    for (double speed : PlaybackRate.SPEEDS) {
      menu.getItems()
          .add(
              Parts.item(
                  new PlaybackRate(speed, false).label(),
                  () -> pace.set(new PlaybackRate(speed, pace.get().backwards()))));
    }
    return menu;
  }
}
