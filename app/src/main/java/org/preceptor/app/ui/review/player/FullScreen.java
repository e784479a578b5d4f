package org.preceptor.app.ui.review.player;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.stage.Stage;

/** Keeps the window and the desk agreed on whether the video has the whole screen. */
final class FullScreen {
  private final BooleanProperty wanted;
  private final Node player;
  private final ChangeListener<Boolean> onLeaving;
  private Optional<Stage> filled = Optional.empty();

  private FullScreen(BooleanProperty wanted, Node player) {
    this.wanted = wanted;
    this.player = player;
    // Esc and the window manager leave full screen without asking.
    onLeaving = (changed, was, now) -> wanted.set(now);
  }

  static void follow(BooleanProperty wanted, Node player) {
    FullScreen screen = new FullScreen(wanted, player);
    wanted.subscribe((was, now) -> screen.update());
  }

  private void update() {
    filled.ifPresent(
        stage -> {
          stage.fullScreenProperty().removeListener(onLeaving);
          stage.setFullScreen(false);
        });
    filled = Optional.empty();
    if (wanted.get()
        && player.getScene() != null
        && player.getScene().getWindow() instanceof Stage stage) {
      filled = Optional.of(stage);
      stage.setFullScreenExitHint("Press F or Esc to leave full screen");
      stage.setFullScreen(true);
      stage.fullScreenProperty().addListener(onLeaving);
      // A pane that is hidden loses the focus, and the keys would go nowhere.
      player.requestFocus();
    }
  }
}
