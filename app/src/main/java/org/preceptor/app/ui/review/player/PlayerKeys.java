package org.preceptor.app.ui.review.player;

import static org.preceptor.app.ui.kit.MenuTopic.PLAYBACK;
import static org.preceptor.app.ui.kit.MenuTopic.VIEW;

import javafx.beans.property.BooleanProperty;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.store.domain.timeline.Time;

/** The player's commands, as the menus and the sheet of shortcuts list them. */
final class PlayerKeys {
  private static final int SKIP_SECONDS = 5;
  private static final double ZOOM_STEP = 1.5;

  private PlayerKeys() {}

  static void addPlayback(Keys keys, PlayerViewModel player, TransportViewModel transport) {
    BooleanProperty muted = player.muted;
    keys.add(PLAYBACK, "Play or pause", transport::playOrPause, "Space");
    keys.add(PLAYBACK, "Play backwards, then faster", () -> transport.shuttle(true), "J");
    keys.add(PLAYBACK, "Stop", transport::stop, "K");
    keys.add(PLAYBACK, "Play forwards, then faster", () -> transport.shuttle(false), "L");
    keys.add(PLAYBACK, "Slower", () -> transport.changeSpeed(-1), "Comma");
    keys.add(PLAYBACK, "Faster", () -> transport.changeSpeed(1), "Period");
    keys.add(PLAYBACK, "One frame back", () -> player.step(-1), "Left");
    keys.add(PLAYBACK, "One frame on", () -> player.step(1), "Right");
    keys.add(PLAYBACK, "Five seconds back", () -> transport.skip(-SKIP_SECONDS), "Shift+Left");
    keys.add(PLAYBACK, "Five seconds on", () -> transport.skip(SKIP_SECONDS), "Shift+Right");
    keys.add(PLAYBACK, "Previous phase", () -> transport.jumpByPhase(true), "Up");
    keys.add(PLAYBACK, "Next phase", () -> transport.jumpByPhase(false), "Down");
    keys.add(PLAYBACK, "Previous comment", () -> transport.jumpByComment(true), "Shift+Up");
    keys.add(PLAYBACK, "Next comment", () -> transport.jumpByComment(false), "Shift+Down");
    keys.add(PLAYBACK, "Go to the start", () -> player.seek(Time.ZERO), "Home");
    keys.add(PLAYBACK, "Go to the end", transport::goToEnd, "End");
    keys.add(PLAYBACK, "Loop the selection or phase", transport::toggleLoop, "R");
    keys.add(PLAYBACK, "Sound on or off", () -> muted.set(!muted.get()), "M");
  }

  static void addView(Keys keys, VideoSurface surface, BooleanProperty fullScreen) {
    keys.add(VIEW, "Full screen", () -> fullScreen.set(!fullScreen.get()), "F", "F11");
    keys.add(VIEW, "Zoom the picture in", () -> surface.zoom(ZOOM_STEP), "Shortcut+Equals");
    keys.add(VIEW, "Zoom the picture out", () -> surface.zoom(1 / ZOOM_STEP), "Shortcut+Minus");
    keys.add(
        VIEW, "Show the whole picture", () -> surface.framing.set(Framing.WHOLE), "Shortcut+0");
    keys.explain(VIEW, "Zoom and move the picture", "Wheel", "Drag");
  }
}
