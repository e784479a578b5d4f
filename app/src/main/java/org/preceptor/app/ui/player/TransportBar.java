package org.preceptor.app.ui.player;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.TimeAxis;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.CaseWork;

/** Play, step, the clock, the speed and the overlay's switch. */
final class TransportBar extends HBox {
  TransportBar(
      PlayerViewModel model, ObservableValue<Optional<CaseWork>> work, BooleanProperty overlay) {
    getStyleClass().addAll("row", "transport");
    disableProperty().bind(model.state().map(state -> state != PlayerViewModel.State.SHOWING));
    ObservableValue<String> length =
        work.map(open -> open.map(each -> "/ " + each.duration().clock()).orElse(""));
    getChildren()
        .addAll(
            Parts.iconButton(Feather.CHEVRON_LEFT, "One frame back (←)", () -> model.step(-1)),
            playButton(model),
            Parts.iconButton(Feather.CHEVRON_RIGHT, "One frame on (→)", () -> model.step(1)),
            Parts.withId("clock", Parts.label(model.position().map(TimeAxis::precisely))),
            Parts.label(length, "muted"),
            Parts.spring(),
            speedMenu(model),
            Parts.shownWhen(
                work.map(open -> open.flatMap(CaseWork::latestPhaseRun).isPresent()),
                overlaySwitch(overlay)));
  }

  private static Button playButton(PlayerViewModel model) {
    Button play = Parts.iconButton(Feather.PLAY, "Play or pause (Space)", model::playOrPause);
    play.graphicProperty()
        .bind(model.playing().map(is -> new FontIcon(is ? Feather.PAUSE : Feather.PLAY)));
    return Parts.withId("play", play);
  }

  private static MenuButton speedMenu(PlayerViewModel model) {
    MenuButton menu = Parts.named(new MenuButton(), "Speed (comma slows, full stop speeds up)");
    menu.getStyleClass().addAll(Styles.FLAT, "quiet");
    menu.textProperty().bind(model.speed().map(speed -> "Speed " + times(speed)));
    for (double speed : PlayerViewModel.SPEEDS) {
      MenuItem item = new MenuItem(times(speed));
      item.setOnAction(event -> model.speed().set(speed));
      menu.getItems().add(item);
    }
    return menu;
  }

  private static ToggleButton overlaySwitch(BooleanProperty shown) {
    ToggleButton toggle = new ToggleButton("Overlay");
    toggle.getStyleClass().add("quiet");
    toggle.setTooltip(new Tooltip("Show or hide the model's overlay (O)"));
    toggle
        .graphicProperty()
        .bind(shown.map(is -> new FontIcon(is ? Feather.EYE : Feather.EYE_OFF)));
    toggle.selectedProperty().bindBidirectional(shown);
    return toggle;
  }

  private static String times(double speed) {
    return BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
  }
}
