package org.preceptor.app.ui.teach.stage;

import java.util.Optional;
import javafx.scene.control.Tab;

/** A tab of the Teach screen. Only the one on show holds a video open. */
public abstract class TeachTab extends Tab {
  protected TeachTab(String title) {
    super(title);
  }

  /** Reads afresh what it shows. */
  public abstract void shown();

  /** Saves what is typed, and frees the decoders. */
  public void hidden() {}

  /** The one that the screen's keys play and step, if it has one. */
  public Optional<Projector> projector() {
    return Optional.empty();
  }
}
