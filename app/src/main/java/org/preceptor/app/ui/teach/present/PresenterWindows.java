package org.preceptor.app.ui.teach.present;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.preceptor.app.ui.desk.Desk;

/**
 * Opens presenter mode's windows, one show at a time, and keeps them on the screens that there are.
 */
public final class PresenterWindows {
  private final ObservableValue<List<Rectangle2D>> screens;
  private final Desk desk;
  private Optional<Presentation> running = Optional.empty();

  /** {@code screens} gives the bounds of those that are connected. */
  public PresenterWindows(Desk desk, ObservableValue<List<Rectangle2D>> screens) {
    this.screens = screens;
    this.desk = desk;
    screens.subscribe((was, now) -> running.ifPresent(each -> each.model().screensChanged(now)));
    desk.onClose(this::end);
  }

  /** The computer's own screens. */
  public static ObservableValue<List<Rectangle2D>> connectedScreens() {
    return Bindings.createObjectBinding(
        () -> Screen.getScreens().stream().map(Screen::getBounds).toList(), Screen.getScreens());
  }

  /** Presents from the window that holds {@code origin}, and runs {@code afterwards} at the end. */
  public void present(ShowWithControls content, Node origin, Runnable afterwards) {
    end();
    Window main = origin.getScene().getWindow();
    PresenterViewModel model =
        new PresenterViewModel(
            content.show(),
            screens.getValue(),
            new Point2D(main.getX() + main.getWidth() / 2, main.getY() + main.getHeight() / 2));
    running =
        Optional.of(
            new Presentation(
                content,
                model,
                new Scribbles(desk, model::show),
                desk.services().theme().getValue()));
    model
        .over()
        .subscribe(
            (was, now) -> {
              running = Optional.empty();
              main.requestFocus();
              afterwards.run();
            });
  }

  /** Puts another show on in the same windows, until the presenter goes back to the first. */
  public void interrupt(ShowWithControls aside) {
    running.ifPresentOrElse(each -> each.interrupt(aside), aside.show()::close);
  }

  private void end() {
    running.ifPresent(each -> each.model().end());
  }
}
