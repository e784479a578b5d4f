package org.preceptor.app.ui.player;

import javafx.beans.value.ChangeListener;
import javafx.scene.Node;
import javafx.stage.Stage;
import org.preceptor.app.ui.desk.Desk;

/** Keeps the window and the desk agreed on whether the video has the whole screen. */
final class FullScreen {
  private FullScreen() {}

  static void follow(Desk desk, Node player) {
    ChangeListener<Boolean> leave =
        (changed, was, now) -> desk.fullScreen().set(now && desk.fullScreen().get());
    desk.fullScreen()
        .addListener(
            (changed, was, now) -> {
              if (player.getScene() != null
                  && player.getScene().getWindow() instanceof Stage stage) {
                stage.fullScreenProperty().removeListener(leave);
                stage.setFullScreenExitHint("Press F or Esc to leave full screen");
                stage.setFullScreen(now);
                if (now) {
                  // Esc and the window manager leave full screen without asking.
                  stage.fullScreenProperty().addListener(leave);
                  // A pane that is hidden loses the focus, and the keys would go nowhere.
                  player.requestFocus();
                }
              }
            });
    desk.onClose(() -> desk.fullScreen().set(false));
  }
}
