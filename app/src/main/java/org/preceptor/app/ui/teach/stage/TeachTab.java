package org.preceptor.app.ui.teach.stage;

import java.util.Optional;
import javafx.scene.Node;

/** A tab of the Teach screen. Only the one on show holds a video open. */
public interface TeachTab {
  String title();

  Node view();

  /** Reads afresh what it shows. */
  void shown();

  /** Saves what is typed, and frees the decoders. */
  void hidden();

  /** The one that the screen's keys play and step, if it has one. */
  Optional<Projector> projector();
}
