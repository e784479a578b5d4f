package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.kit.NativeFileChoices;
import org.preceptor.app.ui.project.start.Opening;
import org.preceptor.app.ui.shell.Shell;
import org.preceptor.app.workflow.project.Project;

/** Works the window from another thread, and counts the video's frames that reach a pulse. */
final class Stagehand {
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private final Scene scene;
  private final AtomicInteger frames = new AtomicInteger();
  private Optional<ImageView> video = Optional.empty();
  private int lastSeen;

  /** On the JavaFX thread. */
  private Stagehand(Scene scene) {
    this.scene = scene;
    scene.addPostLayoutPulseListener(this::look);
  }

  /** Opens the window on a case, and returns once that shows a frame. */
  static Stagehand open(Path folder, String label, Path home) {
    // A training job would outlive the window.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> Measurements.fail(failure));
    Project project = Project.open(folder);
    Opening opening = new Opening(project, Optional.of(project.requireCase(label).id()), List.of());
    Platform.startup(() -> {});
    Stagehand hand =
        ask(
            () -> {
              Stage stage = new Stage();
              new Shell(stage, new Home(home), new NativeFileChoices(stage), Map.of())
                  .show(Optional.of(opening));
              return new Stagehand(stage.getScene());
            });
    await("the first frame", 100, () -> hand.frames() > 0);
    return hand;
  }

  static <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater).join();
  }

  static void rest(long millis) {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (System.nanoTime() < end) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  int frames() {
    return frames.get();
  }

  void press(KeyCode key, boolean shift) {
    Platform.runLater(
        () ->
            Event.fireEvent(
                scene.getFocusOwner(),
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, false, false, false)));
  }

  /** The milliseconds from pressing a key until another frame is about to be drawn. */
  double timeToFrame(KeyCode key, boolean shift) {
    int before = frames();
    long start = System.nanoTime();
    press(key, shift);
    await("a frame", 1, () -> frames() > before);
    return (System.nanoTime() - start) / 1e6;
  }

  void click(String id) {
    awaitUsable(id);
    Platform.runLater(() -> ((ButtonBase) scene.lookup(id)).fire());
  }

  void awaitUsable(String id) {
    await(
        id,
        200,
        () -> ask(() -> scene.lookup(id) instanceof ButtonBase button && !button.isDisabled()));
  }

  static void await(String what, int everyMillis, BooleanSupplier condition) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > end) {
        throw new IllegalStateException("Gave up waiting for " + what);
      }
      rest(everyMillis);
    }
  }

  private void look() {
    video =
        video.or(
            () -> Optional.ofNullable((ImageView) scene.lookup("#video .surface > .image-view")));
    video
        .map(ImageView::getImage)
        .map(Stagehand::corner)
        .filter(seen -> seen != lastSeen)
        .ifPresent(
            seen -> {
              lastSeen = seen;
              frames.incrementAndGet();
            });
  }

  /** A hash of the corner in which the test pattern has its frame's time and number. */
  private static int corner(Image image) {
    int side = (int) image.getWidth() / 18;
    int[] pixels = new int[side * side];
    image
        .getPixelReader()
        .getPixels(0, 0, side, side, PixelFormat.getIntArgbPreInstance(), pixels, 0, side);
    return Arrays.hashCode(pixels);
  }
}
