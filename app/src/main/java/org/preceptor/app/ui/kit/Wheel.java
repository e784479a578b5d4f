package org.preceptor.app.ui.kit;

import javafx.scene.input.ScrollEvent;

/** Reads a mouse wheel or a touchpad the same way wherever it zooms. */
public final class Wheel {
  /** A notch of a wheel scrolls 40 pixels, and so magnifies by about a quarter. */
  private static final double PIXELS_TO_DOUBLE = 120;

  private Wheel() {}

  /** The magnification that a scroll asks for, which is over 1 when scrolling up. */
  public static double zoom(ScrollEvent event) {
    return Math.pow(2, event.getDeltaY() / PIXELS_TO_DOUBLE);
  }
}
