package org.preceptor.app.ui.kit;

import javafx.scene.control.Label;
import org.preceptor.app.draw.timeline.PhaseLook;

/** A phase's key on a square of its colour. */
public final class PhaseSwatch {
  private PhaseSwatch() {}

  public static Label of(PhaseLook look) {
    Label swatch = Parts.label(look.mark(), "swatch");
    swatch.setStyle(
        "-fx-background-color: %s; -fx-text-fill: %s;"
            .formatted(look.colour().hex(), look.colour().legibleInk().hex()));
    return swatch;
  }
}
