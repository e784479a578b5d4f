package org.preceptor.app.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.kit.NativeFileChoices;
import org.preceptor.app.ui.project.start.Opening;
import org.preceptor.app.ui.project.start.RecentProjects;
import org.preceptor.app.ui.shell.Shell;
import org.preceptor.app.video.Codecs;
import org.preceptor.app.workflow.project.Project;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts JavaFX, and waits for the window to be closed. */
final class Window implements Display {
  private static final Logger LOG = LoggerFactory.getLogger(Window.class);

  private final Home home;

  Window(Home home) {
    this.home = home;
  }

  @Override
  public boolean show(Request request) {
    // Opened here so that a wrong folder or case is refused on the terminal where it was typed.
    Optional<Opening> named = request.project().map(folder -> open(folder, request.caseId()));
    if (!mayHaveDisplay()) {
      named.ifPresent(needless -> needless.project().close());
      return false;
    }
    // JavaFX starts on one core while the project and then FFmpeg load on another.
    CompletableFuture<Optional<Opening>> opening =
        CompletableFuture.supplyAsync(() -> named.or(new RecentProjects(home.settings())::resume));
    // If FFmpeg cannot be loaded, the player says so.
    var unused = opening.thenRunAsync(Codecs::find);
    if (!startToolkit()) {
      opening.join().ifPresent(needless -> needless.project().close());
      return false;
    }
    CompletableFuture<Void> closed = new CompletableFuture<>();
    CompletableFuture.runAsync(
            () -> {
              Stage stage = new Stage();
              stage.getIcons().add(new Image(Window.class.getResourceAsStream("icon.png")));
              stage.setOnHidden(event -> closed.complete(null));
              new Shell(stage, home, new NativeFileChoices(stage), request.trainingSettings())
                  .show(opening.join());
            },
            Platform::runLater)
        .thenCompose(shown -> closed)
        .join();
    return true;
  }

  private static Opening open(Path folder, Optional<String> caseId) {
    Project project = Project.open(folder);
    try {
      return new Opening(project, caseId.map(id -> project.requireCase(id).id()), List.of());
    } catch (RuntimeException e) {
      project.close();
      throw e;
    }
  }

  private static boolean mayHaveDisplay() {
    // JavaFX reaches Wayland only through XWayland, which sets DISPLAY too.
    return !System.getProperty("os.name").startsWith("Linux")
        || !System.getenv().getOrDefault("DISPLAY", "").isBlank();
  }

  private static boolean startToolkit() {
    try {
      Platform.startup(() -> {});
      return true;
    } catch (UnsupportedOperationException unreachable) {
      LOG.warn("JavaFX could not open the display", unreachable);
      return false;
    }
  }
}
