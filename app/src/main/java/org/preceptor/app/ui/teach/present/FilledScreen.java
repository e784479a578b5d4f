package org.preceptor.app.ui.teach.present;

import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** A scene that fills one screen at a time, or none. */
final class FilledScreen {
  private final Scene scene;
  private final Runnable onCloseRequest;
  private Optional<Stage> window = Optional.empty();

  FilledScreen(Scene scene, Runnable onCloseRequest) {
    this.scene = scene;
    this.onCloseRequest = onCloseRequest;
  }

  /**
   * Opens a new window, since one that is full screen cannot be moved and may keep its old size
   * when the resolution changes. The old one stays, black, until then, as what lies behind it shows
   * names.
   */
  void fill(Rectangle2D screen) {
    window.ifPresent(old -> old.setScene(new Scene(new Group(), Color.BLACK)));
    Stage stage = new Stage(StageStyle.UNDECORATED);
    stage.setTitle("Preceptor");
    stage.setScene(scene);
    stage.setFullScreenExitHint("");
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setOnCloseRequest(event -> onCloseRequest.run());
    stage.setX(screen.getMinX());
    stage.setY(screen.getMinY());
    stage.setWidth(screen.getWidth());
    stage.setHeight(screen.getHeight());
    stage.show();
    stage.setFullScreen(true);
    close();
    window = Optional.of(stage);
    stage.toFront();
    stage.requestFocus();
    scene.getRoot().requestFocus();
  }

  void close() {
    window.ifPresent(Stage::close);
    window = Optional.empty();
  }
}
