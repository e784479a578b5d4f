package org.preceptor.app.ui.teach.present;

import static org.preceptor.app.ui.kit.MenuTopic.PLAYBACK;

import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.stage.StageView;

/**
 * The two windows of one presentation, with its keys. They stay up while the show in them changes.
 */
final class Presentation {
  private final StackPane audienceRoot = new StackPane();
  private final StackPane presenterRoot = new StackPane();
  private final ShowWithControls first;
  private final PresenterViewModel model;
  private final FilledScreen audience;
  private final FilledScreen presenter;
  private final Scribbles scribbles;
  private Keys keys = new Keys();
  private Subscription unzooming = Subscription.EMPTY;

  Presentation(ShowWithControls first, PresenterViewModel model, Scribbles scribbles, Theme theme) {
    this.scribbles = scribbles;
    this.first = first;
    this.model = model;
    audience = window(audienceRoot, theme);
    presenter = window(presenterRoot, theme);
    show(first);
    model
        .over()
        .subscribe(
            (was, now) -> {
              presenter.close();
              audience.close();
              scribbles.finish();
            });
    model.seating().subscribe(this::seat);
  }

  PresenterViewModel model() {
    return model;
  }

  void interrupt(ShowWithControls aside) {
    if (model.interrupt(aside.show())) {
      show(aside.with(new ShowWithControls.Detour("Back to the lesson", this::resume)));
    } else {
      aside.show().close();
    }
  }

  private void resume() {
    model.resume();
    show(first);
  }

  private void show(ShowWithControls content) {
    unzooming.unsubscribe();
    // Another clip, or a question, must be seen whole.
    unzooming =
        content
            .show()
            .prompt()
            .map(now -> now.now() + now.alert())
            .subscribe(any -> model.framing.set(Framing.WHOLE));
    PresenterViews views = new PresenterViews(content, model, scribbles);
    keys = keysOf(content);
    audienceRoot.getChildren().setAll(views.audience());
    presenterRoot.getChildren().setAll(views.presenter());
    audienceRoot.requestFocus();
    presenterRoot.requestFocus();
  }

  /** The notes go first, since the desktop may be about to move them into the audience's sight. */
  private void seat(ScreenAssignment seating) {
    presenter.close();
    audience.fill(seating.audience());
    seating.presenter().ifPresent(presenter::fill);
  }

  private FilledScreen window(Parent root, Theme theme) {
    Scene scene = new Scene(Theme.style(StageView.class, "stage.css", root));
    theme.applyTo(scene);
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
  private Keys keysOf(ShowWithControls content) {
    Show show = content.show();
    Keys all = new Keys();
    all.add(
        PLAYBACK, "Next", () -> model.act(show::forward), "Page Down", "Right", "Down", "Enter");
    all.add(PLAYBACK, "Back", () -> model.act(show::back), "Page Up", "Left", "Up", "Backspace");
    all.add(
        PLAYBACK,
        "Play or pause",
        () -> model.act(show.projector()::playOrPause),
        "Space",
        "F5",
        "Shift+F5");
    all.add(
        PLAYBACK,
        "One frame on",
        () -> model.act(() -> show.projector().step(false)),
        "Shift+Right");
    all.add(
        PLAYBACK,
        "One frame back",
        () -> model.act(() -> show.projector().step(true)),
        "Shift+Left");
    all.add(MenuTopic.VIEW, "Black", model::flipBlack, "B", "Period");
    all.add(MenuTopic.VIEW, "Zoom", () -> model.act(model::flipZoom), "Z");
    all.add(PLAYBACK, "Loop", () -> model.act(model::flipLoop), "L");
    all.add(PLAYBACK, "Keep the drawings", () -> scribbles.keep.set(!scribbles.keep.get()), "K");
    all.add(PLAYBACK, "Take back a stroke", () -> model.act(scribbles.drawing::undo), "Shortcut+Z");
    content.keys().forEach((key, action) -> all.add(PLAYBACK, key, () -> model.act(action), key));
    content
        .detour()
        .ifPresent(
            detour ->
                all.add(
                    PLAYBACK,
                    detour.words(),
                    () -> model.act(detour.action()),
                    ShowWithControls.Detour.KEY));
    return all;
  }
}
