package org.preceptor.app.ui.shell;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.FileChoices;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.NoticesView;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.project.start.Opening;
import org.preceptor.app.ui.project.start.StartScreen;

/** The window: the start screen or an open project, under any notices. It is wired here. */
public final class Shell {
  private static final String THEME_SETTING = "theme";
  private static final double UNMAXIMISED = 0.92;
  private static final double LEAST_WIDTH = 1100;
  private static final double LEAST_HEIGHT = 660;

  private final ExecutorService inOrder = Executors.newSingleThreadExecutor();
  private final ExecutorService slow = Executors.newCachedThreadPool();
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.DARK);
  private final StackPane content = new StackPane();
  private final Stage stage;
  private final Services services;
  private final ShellViewModel model;

  /**
   * Prepares a stage, on the JavaFX thread.
   *
   * @param trainingSettings those that differ from the preset's, for any training started here
   */
  public Shell(Stage stage, Home home, FileChoices files, Map<String, String> trainingSettings) {
    this.stage = stage;
    Notices notices = new Notices();
    services =
        new Services(
            home,
            new Background(inOrder, Platform::runLater, notices),
            new Background(slow, Platform::runLater, notices),
            notices,
            files,
            theme,
            trainingSettings);
    model = new ShellViewModel(services);
    model.desk().subscribe((was, now) -> display(now));
    content.disableProperty().bind(model.closing());

    Theme.loadFonts();
    NoticesView cards = new NoticesView(notices);
    StackPane.setAlignment(cards, Pos.BOTTOM_RIGHT);
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    Scene scene =
        new Scene(
            new StackPane(content, cards),
            Math.min(screen.getWidth(), Math.max(1280, screen.getWidth() * UNMAXIMISED)),
            Math.min(screen.getHeight(), Math.max(720, screen.getHeight() * UNMAXIMISED)));
    theme.subscribe((was, now) -> now.applyTo(scene));
    stage.setScene(scene);
    stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
    stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
  }

  /** Shows the window. It is hidden again only when all is saved and no job is running. */
  public void show(Optional<Opening> opening) {
    services
        .inOrder()
        .call(
            () -> services.home().settings().get(THEME_SETTING),
            saved -> {
              theme.set(saved.equals(Optional.of(Theme.LIGHT.name())) ? Theme.LIGHT : Theme.DARK);
              theme.get().applyTo(stage.getScene());
              opening.ifPresentOrElse(model::open, () -> display(Optional.empty()));
              stage.show();
              // Asked for any earlier, this is sometimes lost on GTK.
              stage.setMaximized(true);
            });
  }

  private void quit() {
    model.close(
        () -> {
          inOrder.shutdown();
          // Only the opening of a video can still be running, and it stops when interrupted.
          slow.shutdownNow();
          stage.hide();
        });
  }

  private void display(Optional<Desk> desk) {
    stage.setTitle(
        desk.map(open -> open.project().folder().getFileName() + " – ").orElse("") + "Preceptor");
    content
        .getChildren()
        .setAll(
            desk.map(open -> new ProjectFrame(open, model, this::switchTheme).view())
                .orElseGet(
                    () ->
                        StartScreen.of(
                            services,
                            model.sample(),
                            Parts.row(
                                "tools", new CopyDiagnostics(services).button(), themeButton()),
                            model::open)));
  }

  private Button themeButton() {
    Button button =
        Parts.iconButton(Feather.SUN, "Switch between dark and light", this::switchTheme);
    return Parts.withId("theme", button);
  }

  private void switchTheme() {
    Theme next = theme.get().other();
    theme.set(next);
    services.inOrder().run(() -> services.home().settings().put(THEME_SETTING, next.name()));
  }
}
