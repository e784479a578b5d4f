package org.preceptor.app.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Typeface;

/** The window's two looks: a style sheet for its controls, and a palette for its drawings. */
public enum Theme {
  DARK,
  LIGHT;

  public Palette palette() {
    return this == DARK ? Palette.DARK : Palette.LIGHT;
  }

  public Theme other() {
    return this == DARK ? LIGHT : DARK;
  }

  public void applyTo(Scene scene) {
    Application.setUserAgentStylesheet(
        (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    scene.getStylesheets().setAll(sheet(Theme.class, "window.css"));
  }

  /** Gives the node the style sheet of this name, from the package of {@code beside}. */
  public static <T extends Parent> T style(Class<?> beside, String name, T node) {
    node.getStylesheets().add(sheet(beside, name));
    return node;
  }

  /**
   * Redraws at each change of theme, for as long as {@code owner} is in use. The theme outlives a
   * project, and must not keep a closed one alive.
   */
  public static void follow(ObservableValue<Theme> theme, Node owner, Runnable redraw) {
    ChangeListener<Theme> listener = (changed, was, now) -> redraw.run();
    owner.getProperties().put(Theme.class, listener);
    theme.addListener(new WeakChangeListener<>(listener));
  }

  private static String sheet(Class<?> beside, String name) {
    return Objects.requireNonNull(beside.getResource(name), name).toExternalForm();
  }

  /** Makes the bundled typeface known to JavaFX. Call it once, before anything is shown. */
  public static void loadFonts() {
    for (Typeface typeface : Typeface.values()) {
      try (InputStream file = typeface.open()) {
        Font.loadFont(file, 0);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
