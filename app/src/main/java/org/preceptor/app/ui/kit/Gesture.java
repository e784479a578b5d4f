package org.preceptor.app.ui.kit;

import org.preceptor.store.domain.Spot;

/** What dragging over a slide's picture does. */
public interface Gesture {
  void press(Spot spot);

  void drag(Spot spot);

  void release();
}
