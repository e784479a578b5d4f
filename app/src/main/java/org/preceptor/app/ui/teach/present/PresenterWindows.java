package org.preceptor.app.ui.teach.present;

import static org.preceptor.app.ui.kit.MenuTopic.PLAYBACK;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.stage.StageView;

/**
 * Opens presenter mode's windows, one show at a time, and keeps them on the screens that there are.
 */
public final class PresenterWindows {
  private final ObservableValue<List<Rectangle2D>> screens;
  private final ObservableValue<Theme> theme;
  private Optional<PresenterViewModel> running = Optional.empty();

  /** {@code screens} gives the bounds of those that are connected. */
  public PresenterWindows(Desk desk, ObservableValue<List<Rectangle2D>> screens) {
    this.screens = screens;
    theme = desk.services().theme();
    screens.subscribe((was, now) -> running.ifPresent(model -> model.screensChanged(now)));
    desk.onClose(() -> running.ifPresent(PresenterViewModel::end));
  }

  /** The computer's own screens. */
  public static ObservableValue<List<Rectangle2D>> connectedScreens() {
    return Bindings.createObjectBinding(
        () -> Screen.getScreens().stream().map(Screen::getBounds).toList(), Screen.getScreens());
  }

  /** Presents from the window that holds {@code origin}, and runs {@code afterwards} at the end. */
  public void present(ShowWithControls content, Node origin, Runnable afterwards) {
    running.ifPresent(PresenterViewModel::end);
    Window main = origin.getScene().getWindow();
    PresenterViewModel model =
        new PresenterViewModel(
            content.show(),
            screens.getValue(),
            new Point2D(main.getX() + main.getWidth() / 2, main.getY() + main.getHeight() / 2));
    running = Optional.of(model);
    PresenterViews views = new PresenterViews(content, model);
    Keys keys = keys(content, model);
    FilledScreen audience = window(views.audience(), keys, model);
    FilledScreen presenter = window(views.presenter(), keys, model);
    model.seating().subscribe((was, now) -> seat(now, audience, presenter));
    model
        .over()
        .subscribe(
            (was, now) -> {
              running = Optional.empty();
              presenter.close();
              audience.close();
              main.requestFocus();
              afterwards.run();
            });
    seat(model.seating().getValue(), audience, presenter);
  }

  /** The notes go first, since the desktop may be about to move them into the audience's sight. */
  private static void seat(
      ScreenAssignment seating, FilledScreen audience, FilledScreen presenter) {
    presenter.close();
    audience.fill(seating.audience());
    seating.presenter().ifPresent(presenter::fill);
  }

  private FilledScreen window(Parent root, Keys keys, PresenterViewModel model) {
    Scene scene = new Scene(Theme.style(StageView.class, "stage.css", root));
    theme.getValue().applyTo(scene);
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE
              && !(event.getTarget() instanceof TextInputControl)) {
            event.consume();
            model.escape();
          } else {
            keys.press(event, root);
          }
        });
    return new FilledScreen(scene, model::end);
  }

  /**
   * Clickers send Page Down and Page Up or the arrows, a full stop or B to go black, and F5 to
   * start.
   */
  private static Keys keys(ShowWithControls content, PresenterViewModel model) {
    Show show = content.show();
    Keys keys = new Keys();
    keys.add(
        PLAYBACK, "Next", () -> model.act(show::forward), "Page Down", "Right", "Down", "Enter");
    keys.add(PLAYBACK, "Back", () -> model.act(show::back), "Page Up", "Left", "Up", "Backspace");
    keys.add(
        PLAYBACK,
        "Play or pause",
        () -> model.act(show.projector()::playOrPause),
        "Space",
        "F5",
        "Shift+F5");
    keys.add(
        PLAYBACK,
        "One frame on",
        () -> model.act(() -> show.projector().step(false)),
        "Shift+Right");
    keys.add(
        PLAYBACK,
        "One frame back",
        () -> model.act(() -> show.projector().step(true)),
        "Shift+Left");
    keys.add(MenuTopic.VIEW, "Black", model::flipBlack, "B", "Period");
    content.keys().forEach((key, action) -> keys.add(PLAYBACK, key, () -> model.act(action), key));
    return keys;
  }
}
