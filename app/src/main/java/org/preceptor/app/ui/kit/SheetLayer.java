package org.preceptor.app.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** Shows the first open {@link Sheet} over a screen, which is disabled meanwhile. */
public final class SheetLayer extends StackPane {
  private final StackPane veil = new StackPane();
  private final List<Sheet> sheets = new ArrayList<>();
  private final Node screen;

  public SheetLayer(Parent screen) {
    this.screen = screen;
    veil.getStyleClass().add("veil");
    veil.setOnKeyPressed(this::escape);
    // A list would keep Escape to itself, to cancel an edit that it never has.
    veil.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getTarget() instanceof ListView) {
            escape(event);
          }
        });
    getChildren().addAll(screen, veil);
    veil.setVisible(false);
    screen
        .needsLayoutProperty()
        .subscribe(
            (was, now) -> {
              if (now) {
                Platform.runLater(() -> resumeLayout(screen));
              }
            });
  }

  public void add(Sheet sheet) {
    sheets.add(sheet);
    sheet.card().setMaxHeight(USE_PREF_SIZE);
    sheet.open().addListener((open, was, is) -> showFirstOpen());
    if (sheet.open().getValue()) {
      showFirstOpen();
    }
  }

  /**
   * JavaFX drops a screen's request for layout if it comes while this layer is being laid out, and
   * the contents of the screen's tabs then stay as they are, whatever changes in them.
   */
  private void resumeLayout(Parent laidOut) {
    if (laidOut.isNeedsLayout()) {
      requestLayout();
    }
  }

  private void escape(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      event.consume();
      firstOpen().ifPresent(sheet -> sheet.onEscape().run());
    }
  }

  private Optional<Sheet> firstOpen() {
    return sheets.stream().filter(sheet -> sheet.open().getValue()).findFirst();
  }

  private void showFirstOpen() {
    Optional<Sheet> open = firstOpen();
    veil.getChildren().setAll(open.map(Sheet::card).stream().toList());
    veil.setVisible(open.isPresent());
    screen.setDisable(open.isPresent());
    // A node takes the keyboard only once it is in a scene.
    Platform.runLater(open.map(Sheet::firstFocus).orElse(screen)::requestFocus);
  }
}
